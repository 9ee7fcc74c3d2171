package karattest

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"karat-engine/karat"
)

type declaration struct {
	Name, Owner, Namespace, Role, Layout string
	Values, Fields                       []declaration
}

// plain leaves out what Go's spelling changes.
func plain(parts ...string) string {
	return strings.ToLower(strings.ReplaceAll(strings.Join(parts, ""), "_", ""))
}

// exportedNames has "name" for a declaration, and "type.name" for a method or a field.
func exportedNames() map[string]bool {
	names := map[string]bool{}
	add := func(prefix string, idents ...*ast.Ident) {
		for _, ident := range idents {
			if ident.IsExported() {
				names[plain(prefix, ident.Name)] = true
			}
		}
	}
	for _, path := range must(filepath.Glob("../../sdks/go/karat/*.go")) {
		ast.Inspect(must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), func(node ast.Node) bool {
			switch node := node.(type) {
			case *ast.FuncDecl:
				add(receiverOf(node), node.Name)
				return false
			case *ast.ValueSpec:
				add("", node.Names...)
			case *ast.TypeSpec:
				add("", node.Name)
				if fields, ok := node.Type.(*ast.StructType); ok {
					for _, field := range fields.Fields.List {
						add(node.Name.Name+".", field.Names...)
					}
				}
			}
			return true
		})
	}
	return names
}

func receiverOf(function *ast.FuncDecl) string {
	if function.Recv != nil {
		for node := range ast.Preorder(function.Recv.List[0].Type) {
			if ident, ok := node.(*ast.Ident); ok {
				return strings.TrimSuffix(ident.Name, "Functions") + "."
			}
		}
	}
	return ""
}

func TestNothingInTheAPIIsMissing(t *testing.T) {
	var api struct {
		Version                                                  string
		Constants, Enums, Structs, Classes, Callbacks, Functions []declaration
	}
	succeed(t, json.Unmarshal(must(os.ReadFile("../../bindings/api.json")), &api))
	equal(t, karat.Version(), api.Version)
	names := exportedNames()
	expect := func(parts ...string) {
		if !names[plain(parts...)] {
			t.Errorf("%s is missing", strings.Join(parts, ""))
		}
	}
	for _, group := range [][]declaration{api.Constants, api.Enums, api.Structs, api.Classes, api.Callbacks} {
		for _, each := range group {
			expect(each.Namespace, each.Name)
			for _, value := range each.Values {
				expect(strings.Replace(each.Name, "ErrorCode", "Err", 1), value.Name)
			}
			// A handle is a number, and a view hides its pointer.
			if each.Layout != "handle" && (each.Fields == nil || each.Fields[0].Name != "data") {
				for _, field := range each.Fields {
					expect(each.Name, ".", field.Name)
				}
			}
		}
	}
	equal(t, len(api.Functions) > 700, true)
	for _, function := range api.Functions {
		switch scope := function.Owner + function.Namespace; {
		case function.Role == "constructor":
			expect("New", scope)
		case function.Role == "destructor":
			expect(scope, ".Close")
		case scope != "":
			expect(scope, ".", function.Name)
		default:
			expect(function.Name)
		}
	}
}

func TestWhatADefinitionLeavesOutHasItsDefault(t *testing.T) {
	game := newGame(t)
	config := game.Config()
	equal(t, []any{config.Title, config.Width, *config.Resizable}, []any{"Karat", int32(1280), true})
	equal(t, []any{*config.Workers, *config.RunControls}, []any{int32(0), false})

	ui := game.UI()
	def := ui.Definition(ui.Add(karat.NoWidget, karat.WidgetKindBox, karat.WidgetDef{Layout: karat.Layout{Grow: 2}}))
	equal(t, []float32{def.Opacity, def.Layout.Grow, def.Layout.Shrink}, []float32{1, 2, 1})
	equal(t, def.Layout.Width.Unit, karat.LengthUnitAuto)
}

func TestZeroCanBeMeantAndSurvivesARoundTrip(t *testing.T) {
	ui := newGame(t).UI()
	layout := karat.Layout{AlignItems: new(karat.FlexAlignAuto)}.WithWidth(karat.Pixels(0))
	def := karat.WidgetDef{Layout: layout, Visible: new(false)}.WithOpacity(0)
	def = ui.Definition(ui.Add(karat.NoWidget, karat.WidgetKindBox, def))
	again := ui.Definition(ui.Add(karat.NoWidget, karat.WidgetKindBox, def))
	equal(t, again, def)
	equal(t, []any{def.Opacity, *def.Visible, def.Layout.Width}, []any{float32(0), false, karat.Length{}})
}

func TestWithDefaultsGivesTheEnginesOwn(t *testing.T) {
	world := newGame(t).World()
	fresh := world.Spawn(
		karat.ComponentData{Component: world.FindComponent("Transform3D")},
		karat.ComponentData{Component: world.FindComponent("Camera2D")},
	)
	equal(t, karat.Read[karat.Transform3D](world, fresh), karat.At3D(0, 0, 0))
	equal(t, karat.Read[karat.Camera2D](world, fresh), karat.Camera2D{}.WithDefaults())
	equal(t, karat.Transform2D{ScaleX: 3}.WithDefaults(), karat.Transform2D{ScaleX: 3, ScaleY: 1})
}

func TestALiteralWithoutDefaultsIsPointedOutOnce(t *testing.T) {
	written := captureLog(t)
	world := newGame(t).World()
	world.Spawn(karat.Sprite{}.WithDefaults().WithOrigin(karat.Vec2{}).WithVisible(false))
	equal(t, written.String(), "")
	world.Spawn(karat.Sprite{Tint: karat.RGB(0xFF0000)})
	world.Spawn(karat.Sprite{})
	contains(t, written.String(), "api_test.go")
	equal(t, strings.Count(written.String(), "Sprite{...}.WithDefaults()"), 1)
}

func TestScalarsEnumsAndOptionalArguments(t *testing.T) {
	equal(t, karat.RGB(0x102030), karat.Color{R: 16, G: 32, B: 48, A: 255})
	equal(t, karat.Math.Rotate(karat.V2(2, 0), 0).Add(karat.V2(1, 1)).Mul(2), karat.V2(6, 2))
	equal(t, math.IsNaN(karat.Math.Sqrt(-1)), true)
	equal(t, must(karat.KeyFromName(karat.KeyLeftShift.String())), karat.KeyLeftShift)
	equal(t, karat.Key(250).String(), "Key(250)")
	equal(t, must(karat.ParseLength("50%")), karat.Percent(50))
	equal(t, must(karat.EdgesOf([]karat.Length{karat.Pixels(2)})), karat.EvenEdges(2))
	equal(t, karat.Noise2(0.3, 0.4), karat.Noise2(0.3, 0.4, 0))
	equal(t, karat.Noise2(0.3, 0.4) == karat.Noise2(0.3, 0.4, 1), false)

	game := newGame(t)
	game.Settings().SetInteger("least", math.MinInt64)
	equal(t, game.Settings().IntegerOr("least"), math.MinInt64)
	equal(t, game.Settings().TextOr("absent", "naïve"), "naïve")
	equal(t, game.Fonts().Metrics(karat.NoAsset), game.Fonts().Metrics(karat.NoAsset, 24))
}

func TestTextBytesAndLists(t *testing.T) {
	game := newGame(t)
	game.Window().SetTitle("Été 夏")
	equal(t, game.Window().Title(), "Été 夏")

	files := karat.NewFileSystem()
	defer files.Close()
	large := bytes.Repeat([]byte{0, 1, 255}, 100_000)
	succeed(t, files.AddFS(fstest.MapFS{"à/large": {Data: large}, "à/empty": {}}))
	equal(t, must(files.List()), []string{"à/empty", "à/large"})
	equal(t, bytes.Equal(must(files.Read("à/large")), large), true)
	equal(t, len(must(files.Read("à/empty"))), 0)
	_, err := files.Read("absent")
	failsWith(t, err, karat.ErrNotFound)
}

func TestAssetsStartAtTheFolderThatTheConfigNames(t *testing.T) {
	config := headless(t)
	succeed(t, os.WriteFile(filepath.Join(config.AssetFolder, "note.txt"), []byte("here"), 0o600))
	game := must(karat.NewGame(config))
	defer game.Close()
	equal(t, must(game.Assets().Files().ReadText("note.txt")), "here")
}

func TestNestedRecordsGoInAndComeOut(t *testing.T) {
	game := newGame(t)
	bursts := []karat.ParticleBurst{{Time: 0.5, Count: 3}}
	def := game.Particles().Definition(game.Particles().Create("sparks", karat.ParticleEffectDef{Bursts: bursts}))
	equal(t, def.Bursts, bursts)

	track := karat.ClipTrack{Field: "Transform2D.x", Keys: []karat.Keyframe{
		{Value: []float64{0}}, {Time: 2, Value: []float64{10}},
	}}
	clip := game.Animation().CreateClip("slide", karat.ClipDef{Tracks: []karat.ClipTrack{track}})
	equal(t, game.Animation().Seconds(clip), 2)

	game.Input().SendCommand("build", []byte{1, 2})
	var commands []karat.InputCommand
	game.FixedUpdate(func(float64) { commands = append(commands, game.Input().Commands()...) })
	step(t, game, 2)
	equal(t, commands, []karat.InputCommand{{Name: "build", Data: []byte{1, 2}}})
}

func TestImagesAreGosImages(t *testing.T) {
	source := image.NewNRGBA(image.Rect(5, 5, 8, 7))
	source.Set(7, 6, color.NRGBA{1, 2, 3, 128})
	var encoded bytes.Buffer
	succeed(t, png.Encode(&encoded, karat.ImageOf(source)))
	decoded := must(karat.DecodeImage(encoded.Bytes(), "a.png"))
	equal(t, decoded, karat.ImageOf(source))
	equal(t, decoded.Pixels[5], karat.Color{R: 1, G: 2, B: 3, A: 128})
}

func TestObjectsAsArguments(t *testing.T) {
	world, snapshot := newWorld(t), karat.NewSnapshot()
	defer snapshot.Close()
	entity := world.Spawn(Score{1})
	world.Save(snapshot)
	karat.Get[Score](world, entity).Points = 2
	world.Restore(snapshot)
	other := newWorld(t)
	karat.Declare[Score](other)
	equal(t, karat.Read[Score](other, must(karat.CopyEntity(other, world, entity))), Score{1})
}

func TestPlayerZeroIsNeverTakenForADefault(t *testing.T) {
	game := newGame(t)
	ui, world := game.UI(), game.World()
	playerOf := func(def karat.WidgetDef) int32 {
		return *ui.Definition(ui.Add(karat.NoWidget, karat.WidgetKindBox, def)).Player
	}
	equal(t, playerOf(karat.WidgetDef{Player: new(int32(0))}), 0)
	equal(t, playerOf(karat.WidgetDef{}), -1)

	_, hasDefaults := reflect.TypeFor[karat.Replicated]().MethodByName("WithDefaults")
	equal(t, hasDefaults, false)
	fresh := world.Spawn(karat.ComponentData{Component: karat.Declare[karat.Replicated](world)})
	equal(t, karat.Read[karat.Replicated](world, fresh).Owner, karat.NoPlayer)
}

func TestAStructThatMayGrowHasNoEqualityOrUnkeyedLiteral(t *testing.T) {
	for _, value := range []any{karat.ShapeStyle{}, karat.RenderStats{}, karat.Layout{}} {
		equal(t, reflect.TypeOf(value).Comparable(), false)
		equal(t, reflect.TypeOf(value).Field(0).IsExported(), false)
	}
}

func TestAColourHasSixDigits(t *testing.T) {
	world := newWorld(t)
	karat.RGB(0xFF0000FF)
	failsWith(t, world.Err(), karat.ErrInvalidArgument)
}

func TestANewerEnginesErrorKeepsItsCode(t *testing.T) {
	err := &karat.Error{ErrorInfo: karat.ErrorInfo{Code: 200, Message: "new"}}
	equal(t, err.Error(), "new [ErrorCode(200)]")
}

func TestTextThatIsOnlyShownMayHoldAZeroByte(t *testing.T) {
	game := newGame(t)
	var heard []string
	game.Log().SetListener(func(_ karat.LogLevel, message string) { heard = append(heard, message) })
	game.Log().Info("a\x00b")
	equal(t, heard, []string{"a\uFFFDb"})
	game.Render(func(draw *karat.Draw) { draw.Text("a\x00b", karat.Vec2{}) })
	step(t, game, 1)
}

func TestVectorsAndColours(t *testing.T) {
	equal(t, karat.V2(7, 4).Sub(karat.V2(1, 2)).Div(2), karat.V2(3, 1))
	equal(t, karat.V3(1, 2, 3).Add(karat.V3(2, 4, 6)).Sub(karat.V3(1, 2, 3)).Mul(3).Div(2), karat.V3(3, 6, 9))
	equal(t, color.RGBAModel.Convert(karat.Color{R: 255, B: 51, A: 85}), color.Color(color.RGBA{85, 0, 17, 85}))
	picture := karat.Image{Width: 1, Height: 2, Pixels: []karat.Color{{R: 1}, {R: 2}}}
	equal(t, picture.At(1, 0), color.Color(color.NRGBA{}))
}

type unreadable struct{ fstest.MapFS }

func (unreadable) ReadFile(string) ([]byte, error) { return nil, os.ErrPermission }

func TestAddFSTellsOfAFileThatItCannotRead(t *testing.T) {
	files := karat.NewFileSystem()
	defer files.Close()
	failsWith(t, files.AddFS(unreadable{fstest.MapFS{"a.txt": {}}}), os.ErrPermission)
}
