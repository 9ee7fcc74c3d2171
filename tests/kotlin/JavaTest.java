import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import karat.*;
import karat.columns.KaratColumns;
import karat.math.KaratMath;
import org.junit.jupiter.api.Test;

/** The SDK as Java sees it. */
class JavaTest extends GameTest {
    enum Rank { PAGE, KNIGHT }

    record Title(String fullName, Rank rank, @Unsigned int coins, Map<String, List<Integer>> deeds)
            implements Component {}

    static class Fuel implements Component {
        float litres = 40;
        String brand;
        transient int notStored;
    }

    @Test
    void recordsAndClassesAreComponents() {
        var title = new Title("Æthel", Rank.KNIGHT, -1, Map.of("dragons", List.of(1, 2)));
        var knight = game.spawn(title, new Fuel());
        game.edit(knight, Fuel.class, fuel -> fuel.litres -= 15);

        assertEquals(title, game.get(knight, Title.class));
        assertEquals(25, game.get(knight, Fuel.class).litres);
        assertEquals("", game.get(knight, Fuel.class).brand);
        var fields = game.getWorld().componentInfo(game.declare(Title.class)).getDef().getFields();
        assertEquals(new FieldDef("full_name", FieldType.STRING), fields.get(0));
        assertEquals(FieldType.U32, fields.get(2).getType());
        assertEquals(2, game.getWorld().componentInfo(game.declare(Fuel.class)).getDef().getFields().size());
    }

    @Test
    void systemsQueryColumnsAndEntities() {
        var cars = game.spawnBatch(2, index -> List.of(new Transform2D(index, 0), new Fuel()));
        game.spawn(new Transform2D(), new Fuel(), Frozen.INSTANCE);
        game.fixedUpdate(dt -> game.query(Transform2D.class, Fuel.class, (batch, places, tanks) -> {
            FloatColumn x = places.floats("x");
            KaratColumns.addScaled(x, tanks.floats("litres"));
            for (int row = 0; row < batch.getSize(); row++) {
                x.set(row, x.get(row) * 2);
            }
        }, Karat.read(Fuel.class), Karat.without(Frozen.class)));
        game.step();

        var moved = new ArrayList<Entity>();
        game.each(Transform2D.class, (entity, place) -> {
            if (place.getX() > 0) moved.add(entity);
        });
        assertEquals(cars, moved);
        assertEquals(82, game.get(cars.get(1), Transform2D.class).getX());
    }

    @Test
    void oneAndThreeColumnsComeInTheOrderOfTheirClasses() {
        game.spawn(new Health(1), new Velocity(2, 0), new Fuel());
        var seen = new ArrayList<String>();
        game.query(Health.class, (batch, health) -> health.ints("points").set(0, 5));
        game.query(Fuel.class, Health.class, Velocity.class, (batch, a, b, c) ->
                seen.add(a.get(0).litres + " " + b.get(0).getPoints() + " " + c.get(0).getX()));
        game.each(Fuel.class, Health.class, Velocity.class, (entity, a, b, c) ->
                seen.add(a.litres + " " + b.getPoints() + " " + c.getX()));
        assertEquals(List.of("40.0 5 2.0", "40.0 5 2.0"), seen);
    }

    @Test
    void resourcesAndEventsAreFoundByClass() {
        game.setResource(new Fuel());
        game.editResource(Fuel.class, fuel -> fuel.litres /= 2);
        assertEquals(20, game.resource(Fuel.class).litres);
        game.send(new Health(3));
        assertEquals(List.of(new Health(3)), game.events(Health.class));
    }

    @Test
    void definitionsHaveSettersAndFunctionsAreStatic() {
        var def = new WidgetDef();
        def.setText("Play");
        def.getLayout().setWidth(new Length("50%"));
        var button = game.getUi().add(Widget.NONE, WidgetKind.BUTTON, def);

        assertEquals(Karat.percent(50), game.getUi().layout(button).getWidth());
        assertEquals(5, KaratMath.length(Karat.plus(new Vec2(1, 1), new Vec2(2, 3))));
        assertEquals(new Color(255, 0, 0), Karat.color("#F00"));
        assertEquals(false, game.getSettings().booleanOr("absent"));
        assertEquals(8, Karat.MAX_PLAYERS);
    }

    @Test
    void nothingThatJavaSeesChangesWithANewField() {
        assertEquals("Short", new GameConfig("Short", 64).copy().getTitle());
        for (var method : WidgetDef.class.getMethods()) {
            assertEquals(false, method.getName().equals("copy") && method.getParameterCount() > 0 && !method.isSynthetic());
        }
        assertEquals("LEFT_SHIFT", Key.of(Key.LEFT_SHIFT.ordinal()).name());
        game.getWindow().setTitle("Set");
        assertEquals("Set", game.getWindow().getTitle());
    }

    @Test
    void loadsAreFuturesAndErrorsAreUnchecked() {
        Karat.writePng(folder + "/dot.png", Karat.image(1, 1, new byte[4]));
        var state = game.getAssets().loadAsync("dot.png").thenApply(game.getAssets()::state);
        game.step();
        assertEquals(AssetState.READY, state.getNow(null));

        var error = assertThrows(KaratException.class, () -> game.getWorld().despawn(Entity.NONE));
        assertEquals(ErrorCode.STALE_HANDLE, error.getCode());
        var failure = new IllegalStateException();
        game.update(dt -> {
            throw failure;
        });
        assertSame(failure, assertThrows(IllegalStateException.class, game::run));
    }

    @Test
    void theManualsProgramsRun() {
        manual.ManualKt.main();
        manual.Main.main(new String[0]);
    }
}
