"""The engine as a C library, which the packages of Rust, Go and Swift link."""

from conftest import check_network, run, user_environment

from dev import sdk
from dev.paths import TOOLCHAIN

LISTEN = r"""
#include <karat.h>
#include <stdio.h>

int main(void) {
    karat_GameConfig config = karat_game_config_default();
    config.window = KARAT_WINDOW_KIND_HEADLESS;
    config.renderer = KARAT_RENDERER_KIND_NULL;
    karat_Game game = karat_game_create(&config);
    karat_Net net = karat_game_net(game);
    const char* listen[] = {"udp://127.0.0.1:0", "ws://127.0.0.1:0"};
    karat_MatchDef match = karat_match_def_default();
    match.listen = (karat_TextArray){listen, 2};
    if (!karat_net_has_transport(net, "webrtc") || !karat_net_host(net, &match)) {
        karat_report_error();
        return 1;
    }
    const karat_TextArray addresses = karat_net_addresses(net);
    printf("%s %s\n", addresses.data[0], addresses.data[1]);
    FILE* maps = fopen("/proc/self/maps", "r");
    for (int byte; (byte = fgetc(maps)) != EOF;) putchar(byte);
    karat_game_destroy(game);
    return karat_report_error();
}
"""


def test_it_opens_both_network_plugins_with_nothing_from_the_toolchain(tmp_path):
    engine = sdk.package_engine(tmp_path)
    (tmp_path / "main.c").write_text(LISTEN)
    options = [f"-I{engine}/include", f"-L{engine}/lib", f"-Wl,-rpath,{engine}/lib", "-lkarat"]
    run("cc", "main.c", *options, "-o", "main", cwd=tmp_path, variables=user_environment())
    maps = check_network(["./main"], tmp_path, "lib")
    assert str(TOOLCHAIN.resolve()) not in maps
    assert str(sdk.LIBRARIES) not in maps
