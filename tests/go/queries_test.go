package karattest

import (
	"slices"
	"sync"
	"testing"

	"karat-engine/karat"
)

func TestColumnsAreTheEnginesMemory(t *testing.T) {
	world := newWorld(t)
	moving := world.Spawn(karat.At(1, 0), Velocity{X: 2})
	other := world.Spawn(karat.At(1, 0), Velocity{X: 3}, Score{})
	frozen := world.Spawn(karat.At(1, 0), Velocity{X: 4}, Frozen{})
	for places, velocities := range karat.Query2[karat.Transform2D, Velocity](world, karat.Without[Frozen]()) {
		var group sync.WaitGroup
		for i := range places {
			group.Go(func() { places[i].X += velocities[i].X })
		}
		group.Wait()
	}
	for entity, x := range map[karat.Entity]float32{moving: 3, other: 4, frozen: 1} {
		equal(t, karat.Read[karat.Transform2D](world, entity).X, x)
	}
}

func TestOptionalTermsGiveNil(t *testing.T) {
	world := newWorld(t)
	plain, scored := world.Spawn(Velocity{X: 1}), world.Spawn(Velocity{X: 2}, Score{5}, Frozen{})
	found := map[float32]bool{}
	for velocity, score := range karat.Each2[Velocity, Score](world, karat.MayWrite[Score]()) {
		found[velocity.X] = score != nil
	}
	equal(t, found, map[float32]bool{1: false, 2: true})

	tags := map[karat.Entity]int{}
	for batch := range world.Query(karat.With[Velocity](), karat.MayRead[Frozen]()) {
		equal(t, batch.Len(), 1)
		tags[batch.Entities()[0]] = len(karat.Column[Frozen](batch))
	}
	equal(t, tags, map[karat.Entity]int{plain: 0, scored: 1})
}

func TestChangedAndAdded(t *testing.T) {
	game := newGame(t)
	world := game.World()
	var changed, added []karat.Entity
	game.FixedUpdate(func(float64) {
		changed = slices.Collect(world.Entities(karat.Changed[Score]()))
		added = slices.Collect(world.Entities(karat.Added[Score]()))
	})
	first := world.Spawn(Score{})
	step(t, game, 1)
	equal(t, added, []karat.Entity{first})

	for range karat.Each[Score](world, karat.Reads[Score]()) {
		karat.Read[Score](world, first)
	}
	step(t, game, 1)
	equal(t, len(changed)+len(added), 0)

	for _, score := range karat.Each[Score](world) {
		score.Points++
	}
	step(t, game, 1)
	equal(t, changed, []karat.Entity{first})
	equal(t, added, nil)
}

func TestStructuralChangesWaitForTheOutermostLoop(t *testing.T) {
	world := newWorld(t)
	world.SpawnBatch(3, Score{})
	pairs := 0
	for outer := range world.Entities(karat.With[Score]()) {
		for range world.Entities(karat.With[Score]()) {
			pairs++
		}
		world.Despawn(outer)
		if pairs == 6 {
			break
		}
	}
	equal(t, pairs, 6)
	equal(t, world.EntityCount(), 1)
}

func TestTheHierarchyCannotBeDamagedThroughAColumn(t *testing.T) {
	world := newWorld(t)
	parent, child := world.Spawn(), world.Spawn()
	world.SetParent(child, parent)
	for _, link := range karat.Each[karat.Parent](world) {
		equal(t, link.Entity, parent)
		link.Entity = 12345
	}
	equal(t, world.Parent(child), parent)
}

func TestColumnOperations(t *testing.T) {
	world := newWorld(t)
	entities := world.SpawnBatch(3, Velocity{Y: 1})
	for batch := range world.Query(karat.Writes[Velocity]()) {
		y := karat.FieldNumbers(karat.Column[Velocity](batch), func(v *Velocity) *float32 { return &v.Y })
		equal(t, y.Len(), 3)
		succeed(t, karat.Columns.AddScaled(y, karat.Numbers([]float32{1, 2, 3}), 10))
		equal(t, must(karat.Columns.RowsBetween(y, 20, 40)), []uint32{1, 2})
	}
	equal(t, karat.Read[Velocity](world, entities[2]), Velocity{Y: 31})
	equal(t, must(karat.Columns.Sum(karat.Numbers([]float64{0.25, 2}))), 2.25)
	equal(t, must(karat.Columns.Sum(karat.Numbers[float64](nil))), 0)

	astray := karat.FieldNumbers(make([]Velocity, 99), func(*Velocity) *float32 { return new(float32) })
	failsWith(t, karat.Columns.Fill(astray, 1), karat.ErrInvalidArgument)
}

func TestAFlowFieldSteersSlices(t *testing.T) {
	paths := newGame(t).Paths()
	grid := paths.CreateGrid(karat.MapGrid{Width: 4, Height: 1}.WithDefaults(), []int32{1, 1, 1, 1})
	field := paths.Flow(grid, []karat.Cell{{X: 3}})
	defer field.Close()
	speedX, speedY := []float32{0}, []float32{0}
	field.Steer(karat.Numbers([]float32{8}), karat.Numbers([]float32{8}), karat.Numbers(speedX), karat.Numbers(speedY), 5)
	equal(t, []float32{speedX[0], speedY[0]}, []float32{5, 0})
}

func TestASteadyFrameMakesNoGarbage(t *testing.T) {
	game := newGame(t)
	world := game.World()
	entity := world.SpawnBatch(100, karat.At(0, 0), Velocity{X: 1})[0]
	world.SetResource(Score{})
	game.Input().BindKey("jump", karat.KeySpace)
	game.FixedUpdate(func(float64) {
		for places, velocities := range karat.Query2[karat.Transform2D, Velocity](world, karat.Without[Frozen]()) {
			places[0].X += velocities[0].X
		}
		for _, velocity := range karat.Each[Velocity](world) {
			velocity.Y++
		}
		if !game.Input().ActionDown("jump") {
			karat.Get[Velocity](world, entity).Y = karat.Read[Velocity](world, entity).X
		}
		karat.Events[Score](world)
	})
	game.Render(func(draw *karat.Draw) {
		style := karat.TextStyle{Size: float32(karat.Resource[Score](world).Points), Align: new(karat.TextAlignCenter)}
		draw.Text("score", karat.V2(1, 2), style)
		draw.Sprite(karat.Sprite{}.WithDefaults(), karat.At(1, 2))
	})
	step(t, game, 2)
	equal(t, testing.AllocsPerRun(50, func() { must(game.Step()) }), 0)
}

func TestALoopThatBreaksEndsItsQuery(t *testing.T) {
	world := newWorld(t)
	world.SpawnBatch(2, Velocity{}, Score{})
	world.Spawn(Velocity{}, Score{}, Frozen{})
	for range karat.Query2[Velocity, Score](world) {
		world.Spawn()
		break
	}
	for range karat.Each2[Velocity, Score](world) {
		world.Spawn()
		break
	}
	equal(t, world.EntityCount(), 5)
}

func TestUntypedViewsThatOnlyReadAreCopies(t *testing.T) {
	type Level struct{ N uint8 }
	world := newWorld(t)
	entity, id := world.Spawn(Level{7}, Frozen{}), karat.Declare[Level](world)
	run := must(karat.NewQueryRun(world, world.MakeQuery([]karat.QueryTerm{
		{Component: id, Kind: karat.TermKindRead},
		{Component: karat.Declare[Frozen](world), Kind: karat.TermKindWrite},
	})))
	defer run.Close()
	equal(t, run.Next(), true)
	want := karat.ColumnView{Bytes: []byte{7}, Count: 1, Stride: 1}
	equal(t, run.Column(0), want)
	run.Column(0).Bytes[0] = 8
	equal(t, karat.Read[Level](world, entity), Level{7})
	equal(t, len(run.Column(1).Bytes), 0)

	world.SendEvent(Level{7})
	equal(t, world.ReadEvents(id), want)
}
