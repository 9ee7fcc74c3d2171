"""What the tests of animation share."""

import pytest

import karat


class Stage:
    """A game at 60 ticks a second, which lists its animation's events and its errors."""

    def __init__(self, **config):
        quiet = {"width": 64, "height": 48, "window": "headless", "renderer": "null"}
        self.game = karat.Game(**quiet | config, run_controls=False)
        self.world, self.animation = self.game.world, self.game.animation
        self.spawn = self.game.spawn

    def run(self, ticks=1):
        for _ in range(ticks):
            self.game.step()

    def watch(self, read, ticks):
        """What `read` gives after each tick."""
        return [(self.run(), read())[1] for _ in range(ticks)]

    def listen(self, kind, describe):
        """A list that gains `describe(event)` for each event, with the tick that it came in."""
        heard = []

        @self.game.system(name=f"listen to {kind.__name__}", stage="update")
        def listen(dt):
            heard.extend((self.world.tick, describe(event)) for event in self.world.events(kind))

        return heard

    def load(self, name, text):
        self.game.assets.files.add_text_file(name, text)
        return self.game.assets.load(name)

    def save(self, name, text):
        self.game.assets.reload(self.load(name, text))

    def ramp(self, name, field, start, end, seconds=1, target="", **options):
        keys = [karat.Keyframe(0, [start]), karat.Keyframe(seconds, [end])]
        return self.animation.create_clip(
            name, tracks=[karat.ClipTrack(field, keys, target)], **options
        )

    def child(self, parent, name, *components):
        child = self.spawn(karat.Name(name), *components)
        self.world.set_parent(child, parent)
        return child


@pytest.fixture
def stage():
    stage = Stage(strict=True)
    with stage.game:
        yield stage


@pytest.fixture
def lenient():
    stage = Stage()
    with stage.game:
        yield stage
