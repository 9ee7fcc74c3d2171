// Code generated from bindings/api.json. DO NOT EDIT.

internal import CKarat

/// Light from far away, as the sun's. A camera takes the 4 brightest, and shadows from one.
public struct DirectionalLight: Component, BuiltInComponent, Equatable {
    /// Its hue.
    public var color: Color
    /// Lux. At pi, a white surface that faces it shows as white. It starts as `3.0`.
    public var intensity: Float
    /// Whether things shade each other from it. It starts as `true`.
    public var castsShadow: Bool
    /// Metres from the camera at which its shadows end. It starts as `60.0`.
    public var shadowDistance: Float
    /// Shadow maps along that distance, from 1 to 4. It starts as `3`.
    public var cascades: Int32

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        color: Color = Color(),
        intensity: Float = 3.0,
        castsShadow: Bool = true,
        shadowDistance: Float = 60.0,
        cascades: Int32 = 3
    ) {
        self.color = color
        self.intensity = intensity
        self.castsShadow = castsShadow
        self.shadowDistance = shadowDistance
        self.cascades = cascades
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(color: Color())
    }

    static let engineNames = (type: "DirectionalLight", fields: "color intensity casts_shadow shadow_distance cascades")
}

/// Light in all directions, which weakens with the square of the distance. It casts no shadow.
public struct PointLight: Component, BuiltInComponent, Equatable {
    /// Its hue.
    public var color: Color
    /// Candela, which is lux at one metre. It starts as `10.0`.
    public var intensity: Float
    /// Metres at which it has faded out. 0 is where it grows too faint. It starts as `10.0`.
    public var range: Float

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(color: Color = Color(), intensity: Float = 10.0, range: Float = 10.0) {
        self.color = color
        self.intensity = intensity
        self.range = range
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(color: Color())
    }

    static let engineNames = (type: "PointLight", fields: "color intensity range")
}

/// A cone of light.
public struct SpotLight: Component, BuiltInComponent, Equatable {
    /// Its hue.
    public var color: Color
    /// Candela, which is lux at one metre. It starts as `40.0`.
    public var intensity: Float
    /// Metres at which it has faded out. 0 is where it grows too faint. It starts as `20.0`.
    public var range: Float
    /// Radians from its axis at which it starts to fade. It starts as `0.4`.
    public var innerAngle: Float
    /// Radians from its axis at which it ends, up to a quarter turn. It starts as `0.6`.
    public var outerAngle: Float
    /// A camera takes shadows from the 8 nearest that cast them.
    public var castsShadow: Bool

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        color: Color = Color(),
        intensity: Float = 40.0,
        range: Float = 20.0,
        innerAngle: Float = 0.4,
        outerAngle: Float = 0.6,
        castsShadow: Bool = false
    ) {
        self.color = color
        self.intensity = intensity
        self.range = range
        self.innerAngle = innerAngle
        self.outerAngle = outerAngle
        self.castsShadow = castsShadow
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(color: Color())
    }

    static let engineNames = (type: "SpotLight", fields: "color intensity range inner_angle outer_angle casts_shadow")
}

/// The surroundings of a Camera3D, on the same entity. A camera without one is lit by the default
/// sky, but does not show it.
public struct Environment3D: Component, BuiltInComponent, Equatable {
    /// It lights the scene and shows in reflections. Null: a clear day.
    public var sky: Asset
    /// Multiplies the sky's light. It starts as `1.0`.
    public var intensity: Float
    /// Turns the sky about y, in radians.
    public var rotation: Float
    /// Whether the sky is the background. It starts as `true`.
    public var showsSky: Bool
    /// Whether that has a disc for the brightest DirectionalLight. It starts as `true`.
    public var showsSun: Bool
    /// Even light from all around, beside the sky's. It starts as `Color(r: 0, g: 0, b: 0)`.
    public var ambient: Color
    /// What far things fade to. It starts as `Color(r: 196, g: 210, b: 224)`.
    public var fogColor: Color
    /// Each metre multiplies what shows through by exp(-this).
    public var fogDensity: Float

    /// Creates a value. Fields that are left out have the engine's defaults.
    public init(
        sky: Asset = .null,
        intensity: Float = 1.0,
        rotation: Float = 0.0,
        showsSky: Bool = true,
        showsSun: Bool = true,
        ambient: Color = Color(r: 0, g: 0, b: 0),
        fogColor: Color = Color(r: 196, g: 210, b: 224),
        fogDensity: Float = 0.0
    ) {
        self.sky = sky
        self.intensity = intensity
        self.rotation = rotation
        self.showsSky = showsSky
        self.showsSun = showsSun
        self.ambient = ambient
        self.fogColor = fogColor
        self.fogDensity = fogDensity
    }

    /// Creates a value with the engine's defaults.
    public init() {
        self.init(sky: .null)
    }

    static let engineNames = (type: "Environment3D", fields: "sky intensity rotation shows_sky shows_sun ambient fog_color fog_density")
}
