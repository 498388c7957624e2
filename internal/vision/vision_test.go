package vision

import (
	"bytes"
	"flag"
	"image"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/fogleman/gg"

	"tictactoe/game"
	"tictactoe/internal/picture"
	"tictactoe/internal/vision/raster"
	"tictactoe/internal/vision/sketch"
	"tictactoe/internal/vision/square"
)

var (
	seed      = flag.Uint64("seed", 1, "the seed of the pictures that the tests draw")
	stagesOf  = flag.String("picture", "", "an image file for TestStages to read")
	stagesDir = flag.String("stages", "", "a folder in which TestStages writes a picture of each stage")
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func board(text string) game.Board { return must(game.ParseBoard(text)) }

func asPNG(img image.Image) []byte {
	var file bytes.Buffer
	must(0, (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img))
	return file.Bytes()
}

func asJPEG(img image.Image) []byte {
	var file bytes.Buffer
	must(0, jpeg.Encode(&file, img, &jpeg.Options{Quality: 85}))
	return file.Bytes()
}

func read(t testing.TB, file []byte) *Page {
	t.Helper()
	page, err := Read(t.Context(), file)
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// certain returns the boards that would get a verdict.
func certain(page *Page) []game.Board {
	var boards []game.Board
	for _, b := range page.Boards {
		if b.Certain() {
			boards = append(boards, b.Marks)
		}
	}
	return boards
}

func expectBoards(t testing.TB, file []byte, want ...game.Board) {
	t.Helper()
	if page := read(t, file); !slices.Equal(certain(page), want) {
		t.Errorf("read %v for certain, of %d boards; want %v", certain(page), len(page.Boards), want)
	}
}

// whitePage returns a page on which the pen is black.
func whitePage(width, height int) *gg.Context {
	c := gg.NewContext(width, height)
	c.SetRGB(1, 1, 1)
	c.Clear()
	c.SetRGB(0, 0, 0)
	c.SetLineWidth(3)
	return c
}

// drawLines draws the inner lines of a grid.
func drawLines(c *gg.Context, left, top, side float64, columns, rows int) {
	for i := 1; i < columns; i++ {
		c.DrawLine(left+float64(i)*side, top, left+float64(i)*side, top+float64(rows)*side)
	}
	for i := 1; i < rows; i++ {
		c.DrawLine(left, top+float64(i)*side, left+float64(columns)*side, top+float64(i)*side)
	}
	c.Stroke()
}

// drawNeatly draws a board as with a ruler.
func drawNeatly(c *gg.Context, b game.Board, left, top, side float64) {
	drawLines(c, left, top, side, 3, 3)
	for n, mark := range b {
		drawMark(c, mark, left+float64(n%3)*side, top+float64(n/3)*side, side)
	}
}

func drawMark(c *gg.Context, mark game.Mark, left, top, side float64) {
	x, y, r := left+side/2, top+side/2, 0.28*side
	switch mark {
	case game.X:
		c.DrawLine(x-r, y-r, x+r, y+r)
		c.DrawLine(x+r, y-r, x-r, y+r)
	case game.O:
		c.DrawCircle(x, y, r)
	}
	c.Stroke()
}

// surfaces makes the two kinds of random picture.
var surfaces = map[string]func(rng *rand.Rand, size int, side float64) sketch.Surface{
	"photos": func(rng *rand.Rand, size int, side float64) sketch.Surface {
		return sketch.NewPaper(rng, size, size, side)
	},
	"screenshots": func(rng *rand.Rand, size int, _ float64) sketch.Surface { return sketch.NewScreen(rng, size, size) },
}

// randomGrid returns a picture of a grid with so many squares in a row, and the first nine of its marks.
func randomGrid(kind string, seed uint64, number, size int) (*image.RGBA, game.Board) {
	rng := rand.New(rand.NewPCG(seed, uint64(number)))
	side := 45 + 30*rng.Float64()
	width := side * (1.3*float64(size) + 1.5)
	surface := surfaces[kind](rng, int(width), side)
	g := sketch.Grid{Centre: raster.Point{X: width / 2, Y: width / 2}, Side: side}
	for range size * size {
		g.Contents = append(g.Contents, square.Content(rng.IntN(3)))
	}
	if size == 3 && number%3 == 0 {
		first := rng.IntN(4)
		g.Struck = []int{first, 8 - first}
		g.Contents[4] = square.X + square.Content(rng.IntN(2))
		g.Contents[first], g.Contents[8-first] = g.Contents[4], g.Contents[4]
	}
	surface.Draw(g)
	var marks game.Board
	for n := range marks {
		marks[n] = game.Mark(g.Contents[n])
	}
	return surface.Picture(), marks
}

// The generated pictures are harder than most real ones, so fewer are certain.
func TestRandomBoardsAreReadRightlyOrNotAtAll(t *testing.T) {
	const count = 16
	for kind, fewestRight := range map[string]int{"photos": 5, "screenshots": 12} {
		right := 0
		for number := range count {
			img, want := randomGrid(kind, *seed, number, 3)
			for _, got := range certain(readPicture(img)) {
				if got != want {
					t.Errorf("%s %d: read %v, want %v", kind, number, got, want)
				}
				right++
			}
		}
		if right < fewestRight {
			t.Errorf("%s: read %d of %d, want at least %d", kind, right, count, fewestRight)
		}
	}
}

func TestLargerGridsGetNoVerdict(t *testing.T) {
	for kind := range surfaces {
		for number, size := range []int{4, 4, 4, 4, 5} {
			img, _ := randomGrid(kind, *seed, number, size)
			if got := certain(readPicture(img)); got != nil {
				t.Errorf("%s %d: read %v in a grid of %d by %[4]d", kind, number, got, size)
			}
		}
	}
}

func TestPicturesWithoutABoard(t *testing.T) {
	for kind, newSurface := range surfaces {
		for number := range uint64(12) {
			page := readPicture(newSurface(rand.New(rand.NewPCG(*seed, number)), 300, 60).Picture())
			if len(page.Boards) > 0 {
				t.Errorf("%s %d: found %v", kind, number, page.Boards[0].Marks)
			}
		}
	}
	for _, size := range []image.Point{{1, 1}, {1, 500}, {500, 2}, {7, 7}} {
		expectBoards(t, asPNG(whitePage(size.X, size.Y).Image()))
	}
}

func TestAStainOnSquaredPaperIsNoBoard(t *testing.T) {
	blank := sketch.NewPaper(rand.New(rand.NewPCG(4, 11)), 300, 300, 60).Picture()
	if boards := readPicture(blank).Boards; len(boards) > 0 {
		t.Errorf("found %v on blank paper", boards[0].Marks)
	}
	img, drawn := randomGrid("photos", 10, 38, 3)
	for _, got := range certain(readPicture(img)) {
		if got != drawn {
			t.Errorf("read %v beside %v", got, drawn)
		}
	}
}

func TestOurOwnPictures(t *testing.T) {
	for _, text := range []string{"EEE/EEE/EEE", "XEO/EXO/EOX", "OOO/XXE/XEE", "XOX/XOO/OXX", "XEO/XOE/OXE", "OXE/EXO/EXE", "EXX/OXE/XXX"} {
		expectBoards(t, picture.Board(board(text)), board(text))
	}
}

func TestUltimateGetsNoVerdict(t *testing.T) {
	rng := rand.New(rand.NewPCG(*seed, 0))
	position := game.Ultimate.Start()
	for move := 0; len(position.Legal()) > 0; move++ {
		if move%30 == 12 {
			expectBoards(t, picture.Position(position))
		}
		position = must(position.Play(position.Legal()[rng.IntN(len(position.Legal()))]))
	}

	c := whitePage(640, 640)
	drawLines(c, 20, 20, 200, 3, 3)
	for n := range 9 {
		drawNeatly(c, board("XEO/EXE/OEE"), float64(45+n%3*200), float64(45+n/3*200), 50)
	}
	expectBoards(t, asPNG(c.Image()))
}

func TestSudokuGetsNoVerdict(t *testing.T) {
	for _, digits := range []int{0, 30} {
		c := whitePage(520, 520)
		c.DrawRectangle(35, 35, 450, 450)
		drawLines(c, 35, 35, 150, 3, 3)
		c.SetLineWidth(1)
		drawLines(c, 35, 35, 50, 9, 9)
		for n := range digits {
			c.DrawString(strconv.Itoa(1+n%9), float64(57+n*7%9*50), float64(65+n*9/digits*50))
		}
		expectBoards(t, asPNG(c.Image()))
	}
}

func TestBoardsAfterTheNinthAreCounted(t *testing.T) {
	c := whitePage(1000, 420)
	for n := range 10 {
		drawNeatly(c, board("XEO/EXE/OEE"), float64(30+n%5*200), float64(30+n/5*200), 45)
	}
	if page := read(t, asJPEG(c.Image())); len(page.Boards) != MaxBoards || page.LeftOut != 1 {
		t.Errorf("%d boards were read, and %d left out", len(page.Boards), page.LeftOut)
	}
}

func TestNineBoardsComeInReadingOrder(t *testing.T) {
	c := whitePage(760, 780)
	var want []game.Board
	for n := range 9 {
		var b game.Board
		b[n], b[(n+1)%9], b[(n+3)%9] = game.X, game.O, game.X
		want = append(want, b)
		drawNeatly(c, b, float64(30+n%3*250), float64(70+n/3*250-n%3*20), 60) // Each row climbs to the right.
	}
	expectBoards(t, asJPEG(c.Image()), want...)
}

func TestTiltedBoards(t *testing.T) {
	want := board("XXO/EOE/OEX")
	for degrees, boards := range map[float64][]game.Board{-30: {want}, 15: {want}, 30: {want}, 45: nil} {
		c := whitePage(400, 400)
		c.RotateAbout(gg.Radians(degrees), 200, 200)
		drawNeatly(c, want, 80, 80, 80)
		expectBoards(t, asJPEG(c.Image()), boards...)
	}
}

// overwritten has an O drawn over the X in the top left square.
func overwritten() []byte {
	c := whitePage(300, 300)
	drawNeatly(c, board("XEO/EXE/OEE"), 30, 30, 80)
	drawNeatly(c, board("OEE/EEE/EEE"), 30, 30, 80)
	return asPNG(c.Image())
}

func TestAnUnclearSquareIsDoubtful(t *testing.T) {
	boards := read(t, overwritten()).Boards
	if len(boards) != 1 || !slices.Equal(boards[0].Doubtful, []game.Square{game.A1}) {
		t.Fatalf("read %+v, want one board with A1 doubtful", boards)
	}
	if corner := boards[0].Corners[2]; corner.Distance(raster.Point{X: 270, Y: 270}) > 10 {
		t.Errorf("the bottom right corner is at %v", corner)
	}
}

func TestABoardThatIsCutOffOrHasAFourthRowGetsNoVerdict(t *testing.T) {
	c := whitePage(300, 215)
	drawNeatly(c, board("XEO/EXE/EEX"), 30, 30, 80)
	expectBoards(t, asPNG(c.Image()))

	c = whitePage(300, 380)
	drawNeatly(c, board("XEO/EXE/OEX"), 30, 30, 80)
	drawLines(c, 30, 30, 80, 3, 4)
	expectBoards(t, asPNG(c.Image()))
}

func TestOverlayTintsOnlyDoubtfulSquares(t *testing.T) {
	img := must(jpeg.Decode(bytes.NewReader(must(read(t, overwritten()).Overlay()))))
	if size := img.Bounds().Size(); size != image.Pt(480, 480) {
		t.Fatalf("the overlay's size is %v", size)
	}
	for n := range 9 {
		red, _, blue, _ := img.At(60+n%3*128, 112+n/3*128).RGBA()
		if tinted := red > blue+0x2000; tinted != (n == 0) {
			t.Errorf("square %d: tinted is %v", n, tinted)
		}
	}
}

func TestStages(t *testing.T) {
	file, dir := overwritten(), t.TempDir()
	if *stagesOf != "" {
		file, dir = must(os.ReadFile(*stagesOf)), *stagesDir
	}
	seen := map[string]bool{}
	for name, img := range read(t, file).Stages() {
		shown := asPNG(img)
		if seen[string(shown)] {
			t.Errorf("%s shows nothing of its own", name)
		}
		seen[string(shown)] = true
		must(0, os.WriteFile(filepath.Join(dir, name+".png"), shown, 0o644))
	}
}

func BenchmarkRead12Megapixels(b *testing.B) {
	paper := sketch.NewPaper(rand.New(rand.NewPCG(3, 0)), 4000, 3000, 600)
	paper.Draw(sketch.Grid{Centre: raster.Point{X: 2000, Y: 1500}, Side: 600, Contents: []square.Content{1, 0, 2, 0, 1, 2, 0, 2, 1}})
	file := asJPEG(paper.Picture())
	b.ReportAllocs()
	for b.Loop() {
		expectBoards(b, file, board("XEO/EXO/EOX"))
	}
	b.ReportMetric(float64(len(file))/1e6, "file-MB")
}
