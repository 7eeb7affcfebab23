package site

import (
	"cmp"
	"mime"
	"net/http"
	"path"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

// ServeHTTP serves the site as a good static host would: compressed, with hashed assets cached for good.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	gzhttp.GzipHandler(http.HandlerFunc(s.serveFile)).ServeHTTP(w, r)
}

func (s *Site) serveFile(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	content, exists := s.Files[name]
	if !exists {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
	if w.Header().Set("Cache-Control", "no-cache"); strings.HasPrefix(name, "assets/") {
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
	}
	_, _ = w.Write(content) // a visitor who has left is no fault
}
