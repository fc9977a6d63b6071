package web

import (
	"compress/gzip"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/mcpmatrix/mcp-matrix/internal/memlimit"
)

var errEncoding = errors.New("only gzip and deflate can be read")

// Decompressed undoes a body's Content-Encoding.
func Decompressed(header http.Header, body io.Reader) (io.Reader, error) {
	switch encoding := strings.ToLower(strings.Join(header.Values("Content-Encoding"), ", ")); encoding {
	case "", "identity":
		return body, nil
	case "gzip", "x-gzip":
		return gzip.NewReader(body)
	case "deflate":
		return zlib.NewReader(body)
	default:
		return nil, fmt.Errorf("the body's encoding is %q, and %w", encoding, errEncoding)
	}
}

// ReadBody reads a whole body, of at most limit bytes both before and after it is decompressed.
func ReadBody(memory *memlimit.Limit, header http.Header, body io.ReadCloser, limit int64, reserve int) ([]byte, error) {
	decoded, err := Decompressed(header, http.MaxBytesReader(nil, body, limit))
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return io.ReadAll(&memlimit.MessageReader{Reader: http.MaxBytesReader(nil, io.NopCloser(decoded), limit), Limit: memory, Reserve: reserve})
}
