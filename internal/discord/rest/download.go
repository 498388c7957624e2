package rest

import (
	"context"
	"errors"
	"io"
	"net/http"
)

// Download fetches an attachment. It fails with an *http.MaxBytesError past the limit.
func (c *Client) Download(ctx context.Context, address string, limit int64) ([]byte, error) {
	return c.download(ctx, address, func(body io.ReadCloser) io.Reader { return http.MaxBytesReader(nil, body, limit) })
}

// Peek fetches no more than the first bytes of an attachment.
func (c *Client) Peek(ctx context.Context, address string, length int64) ([]byte, error) {
	return c.download(ctx, address, func(body io.ReadCloser) io.Reader { return io.LimitReader(body, length) })
}

func (c *Client) download(ctx context.Context, address string, limited func(io.ReadCloser) io.Reader) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, TimeLimit)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, withoutURL(err)
	}
	req.Header.Set("User-Agent", userAgent)
	client := http.Client{Transport: c.transport, CheckRedirect: stayOnHost}
	res, err := client.Do(req)
	if err != nil {
		return nil, withoutURL(err)
	}
	defer res.Body.Close()
	return io.ReadAll(limited(res.Body))
}

func stayOnHost(next *http.Request, earlier []*http.Request) error {
	const maxRedirects = 10
	if next.URL.Host != earlier[0].URL.Host || len(earlier) > maxRedirects {
		return errors.New("the download was redirected to another host, or too often")
	}
	return nil
}
