using System.Numerics;
using System.Runtime.CompilerServices;

namespace Karat;

public partial record struct Vec2
{
    /// <summary>Adds two vectors.</summary>
    public static Vec2 operator +(Vec2 a, Vec2 b) => new(a.X + b.X, a.Y + b.Y);

    /// <summary>Subtracts a vector from another.</summary>
    public static Vec2 operator -(Vec2 a, Vec2 b) => new(a.X - b.X, a.Y - b.Y);

    /// <summary>Turns a vector round.</summary>
    public static Vec2 operator -(Vec2 a) => new(-a.X, -a.Y);

    /// <summary>Scales a vector.</summary>
    public static Vec2 operator *(Vec2 a, float scale) => new(a.X * scale, a.Y * scale);

    /// <summary>Scales a vector.</summary>
    public static Vec2 operator *(float scale, Vec2 a) => a * scale;

    /// <summary>Divides a vector by a number.</summary>
    public static Vec2 operator /(Vec2 a, float divisor) => new(a.X / divisor, a.Y / divisor);

    /// <summary>Converts from System.Numerics.</summary>
    public static implicit operator Vec2(Vector2 a) => new(a.X, a.Y);

    /// <summary>Converts to System.Numerics.</summary>
    public static implicit operator Vector2(Vec2 a) => new(a.X, a.Y);
}

public partial record struct Vec3
{
    /// <summary>Adds two vectors.</summary>
    public static Vec3 operator +(Vec3 a, Vec3 b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

    /// <summary>Subtracts a vector from another.</summary>
    public static Vec3 operator -(Vec3 a, Vec3 b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

    /// <summary>Turns a vector round.</summary>
    public static Vec3 operator -(Vec3 a) => new(-a.X, -a.Y, -a.Z);

    /// <summary>Scales a vector.</summary>
    public static Vec3 operator *(Vec3 a, float scale) => new(a.X * scale, a.Y * scale, a.Z * scale);

    /// <summary>Scales a vector.</summary>
    public static Vec3 operator *(float scale, Vec3 a) => a * scale;

    /// <summary>Divides a vector by a number.</summary>
    public static Vec3 operator /(Vec3 a, float divisor) =>
        new(a.X / divisor, a.Y / divisor, a.Z / divisor);

    /// <summary>Converts from System.Numerics.</summary>
    public static implicit operator Vec3(Vector3 a) => new(a.X, a.Y, a.Z);

    /// <summary>Converts to System.Numerics.</summary>
    public static implicit operator Vector3(Vec3 a) => new(a.X, a.Y, a.Z);
}

public partial record struct Vec4
{
    /// <summary>Converts from System.Numerics.</summary>
    public static implicit operator Vec4(Vector4 a) => new(a.X, a.Y, a.Z, a.W);

    /// <summary>Converts to System.Numerics.</summary>
    public static implicit operator Vector4(Vec4 a) => new(a.X, a.Y, a.Z, a.W);
}

public partial record struct Quat
{
    /// <summary>As <see cref="KaratMath.QuatMultiply"/>.</summary>
    public static Quat operator *(Quat a, Quat b) => KaratMath.QuatMultiply(a, b);

    /// <summary>Converts from System.Numerics.</summary>
    public static implicit operator Quat(Quaternion a) => new(a.X, a.Y, a.Z, a.W);

    /// <summary>Converts to System.Numerics.</summary>
    public static implicit operator Quaternion(Quat a) => new(a.X, a.Y, a.Z, a.W);
}

public partial record struct Mat4
{
    /// <summary>As <see cref="KaratMath.Mat4Multiply"/>.</summary>
    public static Mat4 operator *(Mat4 a, Mat4 b) => KaratMath.Mat4Multiply(a, b);

    /// <summary>The same transform. The rows of System.Numerics are Karat's columns.</summary>
    public static implicit operator Mat4(Matrix4x4 a) => Unsafe.BitCast<Matrix4x4, Mat4>(a);

    /// <summary>The same transform. Karat's columns are the rows of System.Numerics.</summary>
    public static implicit operator Matrix4x4(Mat4 a) => Unsafe.BitCast<Mat4, Matrix4x4>(a);
}

public partial record struct Transform2D
{
    /// <summary><see cref="X"/> and <see cref="Y"/> together.</summary>
    public Vec2 Position
    {
        readonly get => new(X, Y);
        set => (X, Y) = value;
    }
}

public partial record struct Transform3D
{
    /// <summary><see cref="X"/>, <see cref="Y"/> and <see cref="Z"/> together.</summary>
    public Vec3 Position
    {
        readonly get => new(X, Y, Z);
        set => (X, Y, Z) = value;
    }
}
