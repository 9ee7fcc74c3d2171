"""./dev bench serve: `karat serve` with 2,000 connections, alone and as two instances."""

import json
import os
from contextlib import ExitStack
from pathlib import Path

from dev.build import build
from dev.process import announce
from dev.servers import Program, Serve, Valkey

CONNECTIONS = 2000

type Figures = dict[str, float]


def _cpu_seconds(*programs: Program) -> float:
    files = [Path(f"/proc/{program.process.pid}/stat") for program in programs]
    fields = [file.read_text().rpartition(")")[2].split() for file in files]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def _peak_megabytes(program: Program) -> float:
    status = Path(f"/proc/{program.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def _phase(load: Program, name: str, watched: dict[str, list[Program]]) -> Figures:
    before = {who: _cpu_seconds(*programs) for who, programs in watched.items()}
    load.tell(name)
    figures: Figures = json.loads(load.wait_for("{"))
    for who, programs in watched.items():
        used = _cpu_seconds(*programs) - before[who]
        figures[f"{who}_cpu_percent"] = 100 * used / figures["seconds"]
    return {f"{name}_{key}": value for key, value in figures.items()}


def _measure(generator: Path, instances: int) -> Figures:
    with ExitStack() as stack:
        valkey = [stack.enter_context(Valkey())] if instances > 1 else []
        flags = [f"--valkey={each.address}" for each in valkey]
        servers = [stack.enter_context(Serve(*flags)) for _ in range(instances)]
        for server in servers:
            server.wait_for("Ready")
        addresses = [server.addresses[0] for server in servers]
        load = stack.enter_context(Program(generator, str(CONNECTIONS), *addresses))
        watched: dict[str, list[Program]] = {"server": [*servers]}
        watched |= {"valkey": [*valkey]} if valkey else {}
        figures = _phase(load, "connect", {}) | _phase(load, "seat", {})
        for name in ("idle", "steady", "flood"):
            figures |= _phase(load, name, watched)
        figures["server_peak_megabytes"] = sum(_peak_megabytes(server) for server in servers)
        if instances > 1:
            servers[0].kill()
            figures |= _phase(load, "outlive", {})
        return figures


def report(json_file: Path | None) -> None:
    generator = build("karat_command", "bench_serve") / "bench_serve"
    announce(f"Measuring karat serve with {CONNECTIONS} connections")
    one, two = _measure(generator, 1), _measure(generator, 2)
    print(f"{'':34}{'one instance':>14}{'two on Valkey':>15}")
    for name, value in two.items():
        alone = f"{one[name]:.2f}" if name in one else ""
        print(f"{name:34}{alone:>14}{value:15.2f}")
    if json_file:
        json_file.write_text(json.dumps({"one": one, "two": two}, indent=2) + "\n", "utf-8")
