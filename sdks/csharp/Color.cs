using System.Globalization;

namespace Karat;

public partial record struct Color
{
    /// <summary>An opaque colour.</summary>
    public Color(byte r, byte g, byte b) : this(r, g, b, 255)
    {
    }

    /// <summary>As <see cref="Parse"/>.</summary>
    public static implicit operator Color(string hex) => Parse(hex);

    /// <summary>Reads "#RGB", "#RGBA", "#RRGGBB" or "#RRGGBBAA".</summary>
    /// <exception cref="FormatException">It is none of those.</exception>
    public static Color Parse(string hex)
    {
        if (hex is not ['#', ..] || hex.Length - 1 is not (3 or 4 or 6 or 8))
        {
            throw new FormatException($"'{hex}' is not a colour such as #FFC93C.");
        }
        var width = hex.Length < 7 ? 1 : 2;
        var hasAlpha = hex.Length - 1 == 4 * width;
        return new Color(Channel(0), Channel(1), Channel(2), hasAlpha ? Channel(3) : byte.MaxValue);

        byte Channel(int index)
        {
            var digits = hex.AsSpan(1 + (index * width), width);
            var value = byte.Parse(digits, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture);
            return width == 1 ? (byte)(value * 0x11) : value;
        }
    }
}
