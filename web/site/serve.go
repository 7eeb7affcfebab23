package site

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"mime"
	"net/http"
	"path"
	"strings"
)

// Handler serves the site as a good static host would: compressed, with hashed assets cached for good.
func (s *Site) Handler() http.Handler {
	packed := map[string][]byte{}
	for name, content := range s.Files {
		packed[name] = pack(content)
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		content, exists := s.Files[name]
		if !exists {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		w.Header().Set("Vary", "Accept-Encoding")
		w.Header().Set("Cache-Control", "no-cache")
		if strings.HasPrefix(name, "assets/") {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		}
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			w.Header().Set("Content-Encoding", "gzip")
			content = packed[name]
		}
		_, _ = w.Write(content) // a visitor who has left is no fault
	})
}

// pack gzips in memory, which cannot fail.
func pack(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(content)
	_ = packer.Close()
	return packed.Bytes()
}
