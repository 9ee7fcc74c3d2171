package karattest

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"karat-engine/karat"
)

type Mood uint8

const (
	calm Mood = iota
	veryCross
)

func (m Mood) String() string { return [...]string{"Calm", "VeryCross"}[m] }

// Gait has the String method that the stringer tool writes.
type Gait uint8

func (g Gait) String() string {
	if g > 1 {
		return "Gait(" + strconv.Itoa(int(g)) + ")"
	}
	return []string{"walk", "trot"}[g]
}

type Everything struct {
	Bool    bool
	I8      int8
	I16     int16
	I32     int32
	I64     int64
	U8      uint8
	U16     uint16
	U32     uint32
	U64     uint64
	F32     float32
	F64     float64
	Vec2    karat.Vec2
	Vec3    karat.Vec3
	Vec4    karat.Vec4
	Quat    karat.Quat
	Rect    karat.Rect
	Color   karat.Color
	Entity  karat.Entity
	Texture karat.Texture
	Asset   karat.Asset
	String  karat.String
	List    karat.ListOf[karat.Vec2]
	Map     karat.MapOf[string, int32]
}

type Horse struct {
	Mood     Mood
	Gait     Gait
	MaxHP    int
	Speed2D  float32
	RiderIDs uint `karat:"riders"`
	hayLeft  int32
}

func (h Horse) WithDefaults() Horse {
	h.MaxHP = 30
	return h
}

type Shake struct {
	karat.Presentation
	Strength float32
}

func TestAComponentHoldsEveryFieldType(t *testing.T) {
	game := newGame(t)
	world := game.World()
	fields := world.ComponentInfo(karat.Declare[Everything](world)).Def.Fields
	for i, field := range fields {
		equal(t, *field.Type, karat.FieldType(i))
		equal(t, field.Name, field.Type.String())
	}
	contains(t, karat.FieldType(len(fields)).String(), "FieldType(")

	value := Everything{
		true, -8, -16, -32, -64, 8, 16, 32, 1 << 63, 0.5, 0.1,
		karat.V2(1, 2), karat.V3(1, 2, 3), karat.Vec4{W: 4}, karat.Quat{W: 1}, karat.Rect{Height: 3},
		karat.RGB(0x102030), world.Spawn(), karat.NoTexture, karat.NoAsset, karat.NewString(world, "crème"),
		karat.NewList(world, karat.V2(5, 6)), karat.NewMap(world, map[string]int32{"épée": 2}),
	}
	equal(t, karat.Read[Everything](world, world.Spawn(value)), value)
	json := game.SceneFiles().ToJSON(world)
	for _, part := range []string{"crème", "épée", "-64", "9223372036854775808"} {
		contains(t, json, part)
	}
}

func TestSceneFilesKnowNamesEnumsAndDefaults(t *testing.T) {
	game := newGame(t)
	prefab := `{"version": 1, "entities": [{"components": {"Horse":
		{"mood": "very_cross", "gait": "trot", "speed_2d": 2, "riders": 3, "hay_left": 4}}}]}`
	succeed(t, game.Assets().Files().AddTextFile("horse.prefab.json", prefab))
	karat.Declare[Horse](game.World())
	horse := karat.Read[Horse](game.World(), game.SceneFiles().Spawn("horse.prefab.json"))
	equal(t, horse, Horse{veryCross, 1, 30, 2, 3, 4})
	equal(t, game.World().ComponentInfo(karat.Declare[Horse](game.World())).Def.Fields[2].Name, "max_hp")
	equal(t, Horse{}.Mood, calm)
}

func TestTypesThatCannotBeComponentsAreRefused(t *testing.T) {
	type Named struct{ Text string }
	type Untyped struct{ Items karat.List }
	type Pointers struct{ Items karat.ListOf[*int] }
	type Late struct {
		Strength float32
		karat.Presentation
	}
	type Velocity struct{ Z float64 }
	world := newWorld(t)
	world.Spawn(Named{"a"})
	contains(t, world.Err().Error(), "karat.String")
	world.Declare(karat.ComponentDef{Name: "Velocity"})
	for _, component := range []any{Untyped{}, Pointers{}, Late{}, Velocity{}, struct{}{}} {
		equal(t, world.Spawn(component), karat.NoEntity)
		failsWith(t, world.Err(), karat.ErrInvalidArgument)
	}
}

func TestGetSetHasAndRemove(t *testing.T) {
	world := newWorld(t)
	entity := world.Spawn(&Velocity{X: 1}, karat.At(3, 4))
	karat.Get[Velocity](world, entity).Y = 2
	equal(t, karat.Read[Velocity](world, entity), Velocity{1, 2})
	equal(t, karat.Has[Frozen](world, entity), false)
	world.Set(entity, Frozen{}, Velocity{5, 6})
	equal(t, karat.Has[Frozen](world, entity), true)
	equal(t, *karat.Get[Frozen](world, entity), Frozen{})
	equal(t, karat.Read[Velocity](world, entity), Velocity{5, 6})
	karat.Remove[Velocity](world, entity)
	karat.Read[Velocity](world, entity)
	failsWith(t, world.Err(), karat.ErrNotFound)
}

func TestGetReachesAPausedEntityInATick(t *testing.T) {
	game := newGame(t)
	entity := game.Spawn(Velocity{}, karat.Paused{})
	game.FixedUpdate(func(float64) { karat.Get[Velocity](game.World(), entity).X++ })
	step(t, game, 2)
	equal(t, karat.Read[Velocity](game.World(), entity).X, 2)
}

func TestSpawnBatchTakesOneValueOrOneEach(t *testing.T) {
	world := newWorld(t)
	entities := world.SpawnBatch(3, []Score{{1}, {2}, {3}}, Velocity{X: 9}, Frozen{})
	equal(t, karat.Read[Score](world, entities[2]), Score{3})
	equal(t, karat.Read[Velocity](world, entities[2]), Velocity{X: 9})
}

func TestResources(t *testing.T) {
	world := newWorld(t)
	karat.EditResource(world, func(*Score) { t.Error("there is none to edit") })
	failsWith(t, world.Err(), karat.ErrNotFound)
	world.SetResource(Score{1})
	karat.EditResource(world, func(score *Score) { score.Points += 2 })
	equal(t, karat.Resource[Score](world), Score{3})

	hash := world.Hash()
	world.SetResource(Shake{Strength: 2})
	equal(t, karat.Resource[Shake](world).Strength, 2)
	equal(t, world.Hash(), hash)

	equal(t, karat.HasResource[Score](world), true)
	karat.RemoveResource[Score](world)
	equal(t, karat.HasResource[Score](world), false)
}

func TestEachReaderSeesAnEventOnce(t *testing.T) {
	game := newGame(t)
	world := game.World()
	var first, second []Score
	tags := 0
	game.FixedUpdate(func(float64) {
		world.SendEvent(Score{int(world.Tick())})
		world.SendEvent(Frozen{})
		first = append(first, karat.Events[Score](world)...)
		first = append(first, karat.Events[Score](world)...)
		second = append(second, karat.Events[Score](world, "second")...)
		tags += len(karat.Events[Frozen](world))
	})
	step(t, game, 3)
	equal(t, first, []Score{{0}, {1}, {2}})
	equal(t, second, first)
	equal(t, tags, 3)
}

func TestLists(t *testing.T) {
	world := newWorld(t)
	var empty karat.ListOf[string]
	names := empty.Append(world, "a", "ñ", "c")
	equal(t, names.Replace(world, 0, 2, "z").Items(world), []string{"z", "c"})
	equal(t, names.Items(world), []string{"a", "ñ", "c"})
	equal(t, []int{empty.Len(world), names.Len(world)}, []int{0, 3})
	equal(t, names, karat.NewList(world, "a", "ñ", "c"))
	equal(t, karat.NewList(world, names).Items(world)[0], names)
	equal(t, karat.NewString(world, "ñ").Text(world), "ñ")

	equal(t, karat.ListOf[float32](names).Items(world), nil)
	failsWith(t, world.Err(), karat.ErrInvalidArgument)
	equal(t, empty.Items(world), nil)
	karat.NewList(world, new(int))
	failsWith(t, world.Err(), karat.ErrInvalidArgument)
	names.Replace(world, 2, 1)
	failsWith(t, world.Err(), karat.ErrInvalidArgument)
}

func TestMaps(t *testing.T) {
	world := newWorld(t)
	bag := karat.NewMap(world, map[int32]string{3: "c", 1: "a"}).With(world, 2, "b").Without(world, 3)
	equal(t, maps.Collect(bag.All(world)), map[int32]string{1: "a", 2: "b"})
	for key := range bag.All(world) {
		equal(t, key, 1)
		break
	}
	equal(t, bag.Len(world), 2)
	value, ok := bag.Get(world, 2)
	equal(t, []any{value, ok}, []any{"b", true})
	_, ok = bag.Get(world, 3)
	equal(t, ok, false)
	_, ok = karat.MapOf[string, Mood](0).Get(world, "none")
	equal(t, ok, false)
}

func TestTheEnginesComponentsHoldTypedLists(t *testing.T) {
	world := newGame(t).World()
	points := []karat.Vec2{{}, {X: 8}, {Y: 8}}
	wedge := karat.Collider2D{Shape: karat.Shape2DPolygon, Points: karat.NewList(world, points...)}
	entity := world.Spawn(karat.At(0, 0), wedge.WithDefaults(), karat.MorphWeights{})
	equal(t, karat.Read[karat.Collider2D](world, entity).Points.Items(world), points)
}

func TestComponentsByID(t *testing.T) {
	world := newWorld(t)
	id := world.Declare(karat.ComponentDef{Name: "Raw", Fields: []karat.FieldDef{{Name: "n", Type: new(karat.FieldTypeU8)}}})
	entity := world.Spawn(karat.ComponentData{Component: id, Bytes: []byte{7}})
	world.WriteComponent(entity, id, func(bytes []byte) {
		world.SpawnBatch(1000, karat.ComponentData{Component: id}) // This moves the column.
		bytes[0]++
	})
	equal(t, world.ReadComponent(entity, id), []byte{8})

	run := must(karat.NewQueryRun(world, world.MakeQuery([]karat.QueryTerm{{Component: id, Kind: karat.TermKindWrite}})))
	defer run.Close()
	for run.Next() {
		run.Column(0).Bytes[slices.Index(run.Entities(), entity)] = 9
	}
	equal(t, world.ReadComponent(entity, id), []byte{9})
}

func TestASideWorldHasTheSameSugar(t *testing.T) {
	game := newGame(t)
	town := game.Worlds().Add(karat.SideWorldDef{Name: "town"})
	entity := town.World().Spawn(Score{})
	town.FixedUpdate(func(float64) { karat.Get[Score](town.World(), entity).Points++ })
	town.Update(func(float64) { karat.Get[Score](town.World(), entity).Points += 10 })
	step(t, game, 3)
	equal(t, karat.Read[Score](town.World(), entity), Score{33})
	equal(t, game.World().EntityCount(), 0)
}

func TestANameHasOneTypeInEachWorld(t *testing.T) {
	world := newWorld(t)
	world.Spawn(Frozen{})
	type Frozen struct{}
	equal(t, world.Spawn(Frozen{}), karat.NoEntity)
	contains(t, world.Err().Error(), "both called Frozen")
	newWorld(t).Spawn(Frozen{})
}

func TestATypeThatAReloadHasResizedIsRefused(t *testing.T) {
	t.Setenv("KARAT_HOT_RELOAD", "1")
	config := headless(t)
	config.RunControls = new(true)
	game := must(karat.NewGame(config))
	defer game.Close()
	world := game.World()
	id := karat.Declare[Velocity](world)
	game.Reloader().SetCallback(func() {
		world.Declare(karat.ComponentDef{Name: "Velocity", Fields: []karat.FieldDef{{Name: "x"}}})
	})
	game.Reloader().RequestReload()
	step(t, game, 1)
	karat.Get[Velocity](world, world.Spawn(karat.ComponentData{Component: id})).Y++
	failsWith(t, game.Err(), karat.ErrInvalidState)
	for _, velocity := range karat.Each[Velocity](world) {
		t.Errorf("the loop was given %v", velocity)
	}
	failsWith(t, game.Err(), karat.ErrInvalidState)
}
