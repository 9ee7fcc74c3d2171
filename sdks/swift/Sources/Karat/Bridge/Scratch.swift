/// Memory for the arguments of a thread's calls, so that most calls allocate nothing.
///
/// It is a stack, since a callback makes calls of its own. What it hands out lasts until `end`.
final class Scratch {
    private static let alignment = 16

    private let block = UnsafeMutableRawBufferPointer.allocate(
        byteCount: 16 * 1024, alignment: alignment)
    private var used = 0
    /// What did not fit in the block.
    private var spilled: [UnsafeMutableRawPointer] = []
    private var marks: [(used: Int, spilled: Int)] = []

    deinit { block.deallocate() }

    static func begin() -> Scratch {
        let scratch = ThreadState.current.scratch
        scratch.marks.append((scratch.used, scratch.spilled.count))
        return scratch
    }

    func end() {
        let mark = marks.removeLast()
        used = mark.used
        while spilled.count > mark.spilled {
            spilled.removeLast().deallocate()
        }
    }

    /// Uninitialised room for values that need no deinitialising.
    func allocate<Value>(_: Value.Type, count: Int) -> UnsafeMutablePointer<Value> {
        let size = MemoryLayout<Value>.stride * count
        let rounded = (size + Self.alignment - 1) / Self.alignment * Self.alignment
        let start: UnsafeMutableRawPointer
        if rounded <= block.count - used {
            start = block.baseAddress! + used
            used += rounded
        } else {
            start = .allocate(byteCount: size, alignment: Self.alignment)
            spilled.append(start)
        }
        return start.bindMemory(to: Value.self, capacity: count)
    }

    func pointer<Value>(to value: Value) -> UnsafePointer<Value> {
        let start = allocate(Value.self, count: 1)
        start.initialize(to: value)
        return UnsafePointer(start)
    }

    func copy<Number>(_ numbers: [Number]) -> UnsafePointer<Number> {
        let start = allocate(Number.self, count: numbers.count)
        start.initialize(from: numbers, count: numbers.count)
        return UnsafePointer(start)
    }

    func map<Value, C>(_ values: [Value], _ convert: (Value) throws -> C) rethrows
        -> UnsafePointer<C>
    {
        let start = allocate(C.self, count: values.count)
        for index in values.indices {
            (start + index).initialize(to: try convert(values[index]))
        }
        return UnsafePointer(start)
    }

    /// Refuses text that C would cut short.
    func text(_ text: String) throws -> UnsafePointer<CChar>? {
        guard !text.utf8.contains(0) else {
            throw KaratError(.invalidArgument, "\(text.debugDescription) holds a null character")
        }
        return terminated(text)
    }

    func terminated(_ text: String) -> UnsafePointer<CChar> {
        let count = text.utf8.count + 1
        let start = allocate(CChar.self, count: count)
        text.withCString { start.initialize(from: $0, count: count) }
        return UnsafePointer(start)
    }
}
