package karat

/** What every failed call of the engine throws. */
public class KaratException(error: ErrorInfo) : RuntimeException() {
    /** The kind of failure. */
    public val code: ErrorCode = error.code

    /** What failed, and why. */
    override val message: String = error.message

    /** What to do about it. May be empty. */
    public val hint: String = error.hint

    /** The file at fault. Empty if there is none. */
    public val file: String = error.file

    /** The line in [file], from 1. 0 if it is unknown. */
    public val line: Int = error.line

    /** Where the game and the engine were. May be empty. */
    public val context: String = error.context

    /** For a callback that fails as the engine would, such as an asset's loader. */
    @JvmOverloads
    public constructor(code: ErrorCode, message: String, hint: String = "") : this(ErrorInfo(code, message, hint))

    /** With the code, the place and the hint, as a stack trace shows it. */
    override fun getLocalizedMessage(): String = buildString {
        append("$code: ")
        if (file.isNotEmpty()) append(if (line > 0) "$file:$line: " else "$file: ")
        append(message)
        if (hint.isNotEmpty()) append("\n  hint: $hint")
        if (context.isNotEmpty()) append("\n  $context")
    }
}
