"""The other tests trust these: events arrive as a device's do, and every error is noticed."""

PAGE = """<!doctype html><link rel="icon" href="data:,">
<body style="margin: 0; touch-action: none"><canvas></canvas><script>
const gl = document.querySelector("canvas").getContext("webgl2");
gl.clearColor(1, 0.5, 0, 1);
gl.clear(gl.COLOR_BUFFER_BIT);
var seen = [];
for (const type of ["keydown", "keyup", "pointerdown", "pointerup"]) {
  addEventListener(type, (event) => {
    if (event.isTrusted) seen.push(`${type} ${event.code ?? event.pointerType + event.clientX}`);
  });
}
</script>"""


def test_events_pictures_and_errors(page, address_of, tmp_path):
    (tmp_path / "index.html").write_text(PAGE)
    page.go_to(address_of(tmp_path))
    assert page.picture().getpixel((5, 5)) in [(255, 127, 0), (255, 128, 0)]
    page.press("KeyA")
    page.click(10, 10)
    page.touch(20, 10)
    page.tap(30, 10, finger=1)
    page.lift()
    assert page.evaluate("seen") == [
        *("keydown KeyA", "keyup KeyA", "pointerdown mouse10", "pointerup mouse10"),
        *("pointerdown touch20", "pointerdown touch30", "pointerup touch30", "pointerup touch20"),
    ]
    assert page.errors == []
    page.evaluate(
        "console.error('logged'); setTimeout(() => thrown); fetch('absent').then(() => 0)"
    )
    for text in ("thrown", "absent"):
        page.wait_for_log(text)
    assert len(page.errors) == 3
