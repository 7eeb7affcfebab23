// Turns the parts that web/site packs back into a WebAssembly module.

/**
 * Unpacks and compiles each piece while the next are on their way.
 * @param {AsyncIterable<unknown>} pieces
 */
export async function compile(pieces) {
  const { readable, writable } = new DecompressionStream("gzip");
  const packed = writable.getWriter();
  const feed = async () => {
    for await (const piece of pieces) await packed.write(decode(String(piece)));
    await packed.close();
  };
  const restored = readable.pipeThrough(undoStrides()).pipeThrough(undoDeltas());
  const wasm = new Response(restored, { headers: { "Content-Type": "application/wasm" } });
  const [module] = await Promise.all([WebAssembly.compileStreaming(wasm), feed()]);
  return module;
}

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** The inverse of strideEncode in web/site/stride.go. */
function undoStrides() {
  const blockSize = 4096;
  const strides = new Uint8Array(8192);
  const block = new Uint8Array(blockSize);
  let position = -strides.length; // in the module, which follows the strides
  return new TransformStream({
    /** @param {Uint8Array} bytes */
    transform(bytes, output) {
      const header = bytes.subarray(0, Math.max(-position, 0));
      if (header.length > 0) strides.set(header, strides.length + position);
      position += header.length;
      const body = bytes.subarray(header.length);
      for (let done = 0; done < body.length; ) {
        const start = position % blockSize;
        const stride = strides[Math.floor(position / blockSize)];
        const piece = body.subarray(done, done + blockSize - start);
        if (stride) {
          block.set(piece, start);
          for (let at = Math.max(start, stride); at < start + piece.length; at++) block[at] += block[at - stride];
          piece.set(block.subarray(start, start + piece.length));
        }
        done += piece.length;
        position += piece.length;
      }
      if (body.length > 0) output.enqueue(body);
    },
  });
}

/** The inverse of deltaEncode in web/site/delta.go, which lets the module compress better. */
function undoDeltas() {
  const [returnAddress, unwinding, jump] = [10, 1, 1].map((width) => new Uint8Array(width));
  const state = { context: 0, field: jump, left: 0 };
  return new TransformStream({
    /** @param {Uint8Array} bytes */
    transform(bytes, output) {
      let { context, field, left } = state;
      for (let i = 0; i < bytes.length; i++) {
        if (left > 0) {
          const at = field.length - left--;
          bytes[i] += field[at];
          field[at] = bytes[i];
          context = (context << 8) | bytes[i];
          continue;
        }
        context = (context << 8) | bytes[i];
        if (context === 0x086b2201) field = returnAddress;
        else if (context === 0x0021010d) field = unwinding;
        else if (context === 0x0021000c) field = jump;
        else continue;
        left = field.length;
      }
      Object.assign(state, { context, field, left });
      output.enqueue(bytes);
    },
  });
}
