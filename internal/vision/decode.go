package vision

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"net/http"
	"slices"

	"golang.org/x/image/webp"

	"tictactoe/internal/vision/raster"
)

// The limits of a picture.
const (
	MaxBytes  = 25 << 20
	MaxPixels = 50_000_000

	maxSide   = 32768
	maxMemory = 256 << 20 // That decoding may take.
)

// The reasons for which a file is refused.
var (
	ErrNotImage = errors.New("not a JPEG, PNG, WebP or GIF image")
	ErrHEIC     = errors.New("HEIC and AVIF images cannot be read: save the picture as JPEG, or take a screenshot of it")
	ErrTooLarge = errors.New("the image is too large: use a smaller copy, or a screenshot of it")
	ErrDamaged  = errors.New("the image is damaged, or of a kind that cannot be read: try a screenshot of it")
)

// SniffLength is how much of a file's start [IsImage] needs.
const SniffLength = 16

// A format is a kind of image file.
type format struct {
	header func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error) // The first frame only.
}

var formats = map[string]format{
	"image/jpeg": {jpeg.DecodeConfig, jpeg.Decode},
	"image/png":  {png.DecodeConfig, png.Decode},
	"image/gif":  {gif.DecodeConfig, gif.Decode},
	"image/webp": {webp.DecodeConfig, webp.Decode},
}

// IsImage reports whether a file starts as an image does. That includes HEIC,
// so that [Read] can refuse it with the cure.
func IsImage(start []byte) bool {
	_, known := formats[http.DetectContentType(start)]
	return known || isHEIC(start)
}

func isHEIC(file []byte) bool {
	brands := []string{"heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1", "avif", "avis"}
	return len(file) >= 12 && string(file[4:8]) == "ftyp" && slices.Contains(brands, string(file[8:12]))
}

// Check returns the error with which [Read] would refuse a file for its kind
// or its size. It is quick, as it decodes nothing.
func Check(file []byte) error {
	if isHEIC(file) {
		return ErrHEIC
	}
	kind, known := formats[http.DetectContentType(file)]
	if !known {
		return ErrNotImage
	}
	if len(file) > MaxBytes {
		return fmt.Errorf("%w (it is over %d MiB)", ErrTooLarge, MaxBytes>>20)
	}
	header, err := kind.header(bytes.NewReader(file))
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	pixels := int64(header.Width) * int64(header.Height)
	switch {
	case pixels == 0:
		return ErrDamaged
	case pixels > MaxPixels:
		return fmt.Errorf("%w (it is over %d megapixels)", ErrTooLarge, MaxPixels/1_000_000)
	case max(header.Width, header.Height) > maxSide:
		return fmt.Errorf("%w (a side is over %d pixels)", ErrTooLarge, maxSide)
	case float64(pixels)*bytesPerPixel(file, header) > maxMemory:
		return fmt.Errorf("%w (decoding it would take over %d MiB)", ErrTooLarge, maxMemory>>20)
	}
	return nil
}

// bytesPerPixel estimates the memory that Go's decoders take.
func bytesPerPixel(file []byte, header image.Config) float64 {
	switch http.DetectContentType(file) {
	case "image/jpeg":
		return jpegBytesPerPixel(file, header)
	case "image/webp":
		return 8 // A lossless one may be held twice.
	case "image/png":
		size := 4.0
		if slices.Contains([]color.Model{color.RGBA64Model, color.NRGBA64Model, color.Gray16Model}, header.ColorModel) {
			size = 8
		}
		const interlacedAt = 28 // Its passes are decoded apart, and then joined.
		if file[interlacedAt] != 0 {
			size *= 2
		}
		return size
	}
	return 2
}

// decode returns a file's picture upright, and shrunk to a size that is quick to work on.
func decode(ctx context.Context, file []byte) (*image.RGBA, error) {
	const workingPixels = 2_700_000
	if err := Check(file); err != nil {
		return nil, err
	}
	img, err := formats[http.DetectContentType(file)].decode(stoppableReader{ctx, bytes.NewReader(file)})
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if err != nil {
		return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	if img.Bounds().Empty() {
		return nil, ErrDamaged
	}
	factor := 1
	for img.Bounds().Dx()*img.Bounds().Dy() > workingPixels*factor*factor {
		factor++
	}
	return turnUpright(raster.Shrink(img, factor), jpegOrientation(file)), nil
}

// A stoppableReader ends a decoder's work when a context ends. A progressive
// JPEG can ask for a pass over the whole picture every few bytes, so it hands
// out only a few at a time.
type stoppableReader struct {
	ctx  context.Context
	file io.Reader
}

func (r stoppableReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.file.Read(p[:min(len(p), 128)])
}

// turnUpright applies an EXIF orientation, from 1 to 8.
func turnUpright(img *image.RGBA, orientation int) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return img
	}
	swap := orientation >= 5
	flipX := slices.Contains([]int{2, 3, 7, 8}, orientation)
	flipY := slices.Contains([]int{3, 4, 6, 7}, orientation)
	width, height := img.Rect.Dx(), img.Rect.Dy()
	upright := image.NewRGBA(img.Rect)
	if swap {
		upright = image.NewRGBA(image.Rect(0, 0, height, width))
	}
	for y := range height {
		for x := range width {
			toX, toY := x, y
			if flipX {
				toX = width - 1 - x
			}
			if flipY {
				toY = height - 1 - y
			}
			if swap {
				toX, toY = toY, toX
			}
			upright.SetRGBA(toX, toY, img.RGBAAt(x, y))
		}
	}
	return upright
}
