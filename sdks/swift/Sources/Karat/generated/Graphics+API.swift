// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// How a texture is sampled.
public struct TextureDef: Equatable, Sendable {
    /// Linear, unless the game has set another default. It starts as `.default`.
    public var filter: Filter
    /// What a source rectangle finds past the edges. It starts as `.clamp`.
    public var wrap: Wrap
    /// Keeps it from shimmering when drawn small, for a third more memory.
    public var mipmaps: Bool

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(filter: Filter = .default, wrap: Wrap = .clamp, mipmaps: Bool = false) {
        self.filter = filter
        self.wrap = wrap
        self.mipmaps = mipmaps
    }

    func cValue(in scratch: Scratch) throws -> karat_TextureDef {
        var c = karat_texture_def_default()
        c.filter = self.filter.rawValue
        c.wrap = self.wrap.rawValue
        c.mipmaps = self.mipmaps
        return c
    }
}

/// What the renderer did in the latest frame.
public struct RenderStats: Equatable, Sendable {
    /// Times that it started on a target.
    public var passes: Int32
    /// Instanced draws.
    public var drawCalls: Int32
    /// Entities with a Sprite and a Transform2D.
    public var sprites: Int32
    /// Sprites, shapes and glyphs in or near the views.
    public var instances: Int32
    /// Chunks of 256 sprites whose looks had to be worked out.
    public var chunksRebuilt: Int32
    /// Instances, uniforms and texels sent to the GPU.
    public var bytesUploaded: UInt64
    /// Textures and render targets that the game has made.
    public var textures: Int32
    /// Time to cull, sort, build and submit, in milliseconds.
    public var cpuMs: Double
    /// In all draws, those of shadows and effects too.
    public var triangles: UInt64
    /// Times that a draw needed another pipeline, or other textures, than the one before it.
    public var stateChanges: Int32

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        passes: Int32 = 0,
        drawCalls: Int32 = 0,
        sprites: Int32 = 0,
        instances: Int32 = 0,
        chunksRebuilt: Int32 = 0,
        bytesUploaded: UInt64 = 0,
        textures: Int32 = 0,
        cpuMs: Double = 0.0,
        triangles: UInt64 = 0,
        stateChanges: Int32 = 0
    ) {
        self.passes = passes
        self.drawCalls = drawCalls
        self.sprites = sprites
        self.instances = instances
        self.chunksRebuilt = chunksRebuilt
        self.bytesUploaded = bytesUploaded
        self.textures = textures
        self.cpuMs = cpuMs
        self.triangles = triangles
        self.stateChanges = stateChanges
    }

    init(c: karat_RenderStats) {
        self.passes = c.passes
        self.drawCalls = c.draw_calls
        self.sprites = c.sprites
        self.instances = c.instances
        self.chunksRebuilt = c.chunks_rebuilt
        self.bytesUploaded = c.bytes_uploaded
        self.textures = c.textures
        self.cpuMs = c.cpu_ms
        self.triangles = c.triangles
        self.stateChanges = c.state_changes
    }
}

/// How long the GPU took over one of a frame's passes.
public struct GPUPassTime: Equatable, Sendable {
    /// Such as "shadows", "scene" or "bloom".
    public var name: String
    /// By the GPU's own clock.
    public var milliseconds: Double

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(name: String = "", milliseconds: Double = 0.0) {
        self.name = name
        self.milliseconds = milliseconds
    }

    init(c: karat_GpuPassTime) {
        self.name = Engine.text(c.name)
        self.milliseconds = c.milliseconds
    }
}

/// What the GPU's own clock says of a recent frame.
public struct GPUTimes: Equatable, Sendable {
    /// From its start to the end of its last pass.
    public var milliseconds: Double
    /// In order. Neighbours of one name are added up.
    public var passes: [GPUPassTime]

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(milliseconds: Double = 0.0, passes: [GPUPassTime] = []) {
        self.milliseconds = milliseconds
        self.passes = passes
    }

    init(c: karat_GpuTimes) {
        self.milliseconds = c.milliseconds
        self.passes = Engine.map(c.passes.data, c.passes.count) { GPUPassTime(c: $0) }
    }
}

/// A game's textures and render settings. Use it on the thread that runs the game.
public final class Graphics: EngineObject {
    /// What the GPU provider is and can do.
    public var capabilities: GPUCapabilities {
        get throws {
            let result = try karat_graphics_capabilities(self.cValue)
            try Engine.check()
            defer { karat_free(result) }
            return GPUCapabilities(c: result!.pointee)
        }
    }

    /// What the latest frame took.
    public var stats: RenderStats {
        get throws {
            let result = try karat_graphics_stats(self.cValue)
            try Engine.check()
            defer { karat_free(result) }
            return RenderStats(c: result!.pointee)
        }
    }

    /// Starts or stops timing frames on the GPU, if its capabilities have `timestamps`.
    public func setGPUTiming(_ enabled: Bool) throws {
        _ = try karat_graphics_set_gpu_timing(self.cValue, enabled)
        try Engine.check()
    }

    /// The latest timed frame that the GPU has finished. It has no passes before there is one.
    public func gpuTimes() throws -> GPUTimes {
        let result = try karat_graphics_gpu_times(self.cValue)
        try Engine.check()
        defer { karat_free(result) }
        return GPUTimes(c: result!.pointee)
    }

    /// Loads a PNG, JPEG or DDS file, waits for it, and adds a reference to it. Loading a path
    /// again gives the same texture, with the new sampling. If it fails, the error is logged and
    /// the texture is a magenta chequerboard, unless the game is strict.
    @discardableResult
    public func loadTexture(_ path: String, def: TextureDef) throws -> Texture {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_graphics_load_texture(
            self.cValue,
            scratch.text(path),
            scratch.pointer(to: def.cValue(in: scratch))
        )
        try Engine.check()
        return Texture(c: result)
    }

    /// Loads a PNG, JPEG or DDS file, waits for it, and adds a reference to it. Loading a path
    /// again gives the same texture, with the new sampling. If it fails, the error is logged and
    /// the texture is a magenta chequerboard, unless the game is strict.
    ///
    /// The arguments include the fields of ``TextureDef``.
    @discardableResult
    public func loadTexture(
        _ path: String,
        filter: Filter = .default,
        wrap: Wrap = .clamp,
        mipmaps: Bool = false
    ) throws -> Texture {
        let def = TextureDef(filter: filter, wrap: wrap, mipmaps: mipmaps)
        return try self.loadTexture(path, def: def)
    }

    /// The texture of an image from `Assets.load`. It does not wait: what shows the texture appears
    /// when it has loaded.
    public func textureOf(_ image: Asset) throws -> Texture {
        let result = try karat_graphics_texture_of(self.cValue, image.cValue)
        try Engine.check()
        return Texture(c: result)
    }

    /// Sets the sampling of every image that Assets loads or has loaded, such as those of sheets
    /// and maps. Other textures take its filter, unless they name one. Pixel art wants `.nearest`.
    public func setDefaultTextureDef(_ def: TextureDef) throws {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        _ = try karat_graphics_set_default_texture_def(
            self.cValue,
            scratch.pointer(to: def.cValue(in: scratch))
        )
        try Engine.check()
    }

    /// Makes a texture from pixels. `name` stands in for a path, and must not be in use.
    @discardableResult
    public func createTexture(_ name: String, image: Image, def: TextureDef) throws -> Texture {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_graphics_create_texture(
            self.cValue,
            scratch.text(name),
            image.cValue(in: scratch),
            scratch.pointer(to: def.cValue(in: scratch))
        )
        try Engine.check()
        return Texture(c: result)
    }

    /// Makes a texture from pixels. `name` stands in for a path, and must not be in use.
    ///
    /// The arguments include the fields of ``TextureDef``.
    @discardableResult
    public func createTexture(
        _ name: String,
        image: Image,
        filter: Filter = .default,
        wrap: Wrap = .clamp,
        mipmaps: Bool = false
    ) throws -> Texture {
        let def = TextureDef(filter: filter, wrap: wrap, mipmaps: mipmaps)
        return try self.createTexture(name, image: image, def: def)
    }

    /// Makes a transparent texture for a camera or `Draw.setTarget` to draw to. It cannot have
    /// mipmaps.
    @discardableResult
    public func createRenderTarget(_ name: String, size: Size, def: TextureDef) throws -> Texture {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        let result = try karat_graphics_create_render_target(
            self.cValue,
            scratch.text(name),
            size.cValue,
            scratch.pointer(to: def.cValue(in: scratch))
        )
        try Engine.check()
        return Texture(c: result)
    }

    /// Makes a transparent texture for a camera or `Draw.setTarget` to draw to. It cannot have
    /// mipmaps.
    ///
    /// The arguments include the fields of ``TextureDef``.
    @discardableResult
    public func createRenderTarget(
        _ name: String,
        size: Size,
        filter: Filter = .default,
        wrap: Wrap = .clamp,
        mipmaps: Bool = false
    ) throws -> Texture {
        let def = TextureDef(filter: filter, wrap: wrap, mipmaps: mipmaps)
        return try self.createRenderTarget(name, size: size, def: def)
    }

    /// Replaces all of a texture's pixels with those of an image of the same size.
    public func updateTexture(_ texture: Texture, image: Image) throws {
        let scratch = Scratch.begin()
        defer { scratch.end() }
        _ = try karat_graphics_update_texture(
            self.cValue,
            texture.cValue,
            image.cValue(in: scratch)
        )
        try Engine.check()
    }

    /// Frees a texture, or drops a reference to one that was loaded. Once it is freed, its handle
    /// is stale until its path or name is used again.
    public func destroyTexture(_ texture: Texture) throws {
        _ = try karat_graphics_destroy_texture(self.cValue, texture.cValue)
        try Engine.check()
    }

    /// Whether the handle names a texture of this game.
    public func hasTexture(_ texture: Texture) throws -> Bool {
        let result = try karat_graphics_has_texture(self.cValue, texture.cValue)
        try Engine.check()
        return result
    }

    /// A texture's size in texels. It waits for one that is loading.
    public func textureSize(_ texture: Texture) throws -> Size {
        let result = try karat_graphics_texture_size(self.cValue, texture.cValue)
        try Engine.check()
        return Size(c: result)
    }

    /// Copies a texture back from the GPU, which it waits for.
    public func readTexture(_ texture: Texture) throws -> Image {
        let result = try karat_graphics_read_texture(self.cValue, texture.cValue)
        try Engine.check()
        defer { karat_free(result) }
        return Image(c: result!.pointee)
    }

    /// Copies the latest frame back from the GPU, without the bars around it.
    public func screenshot() throws -> Image {
        let result = try karat_graphics_screenshot(self.cValue)
        try Engine.check()
        defer { karat_free(result) }
        return Image(c: result!.pointee)
    }

    /// Sets the colour that each frame starts from. It starts as a dark grey.
    public func setClearColor(_ color: Color) throws {
        _ = try karat_graphics_set_clear_color(self.cValue, color.cValue)
        try Engine.check()
    }

    /// Draws a layer's sprite entities from the top of the world down, by their positions, so that
    /// nearer ones cover farther ones. Each change of texture in that order costs a draw call.
    public func setYSort(_ layer: Int32, enabled: Bool) throws {
        _ = try karat_graphics_set_y_sort(self.cValue, layer, enabled)
        try Engine.check()
    }

    /// The point of the world that a camera shows at a logical position of the screen, or at a
    /// texel of its target.
    public func screenToWorld(_ camera: Entity, position: Vec2) throws -> Vec2 {
        let result = try karat_graphics_screen_to_world(self.cValue, camera.cValue, position.cValue)
        try Engine.check()
        return Vec2(c: result)
    }

    /// The reverse of `screenToWorld`.
    public func worldToScreen(_ camera: Entity, position: Vec2) throws -> Vec2 {
        let result = try karat_graphics_world_to_screen(self.cValue, camera.cValue, position.cValue)
        try Engine.check()
        return Vec2(c: result)
    }

    var cValue: karat_Graphics {
        get throws { try karat_Graphics(id: checkedHandle) }
    }
}
