package karat.internal

import karat.ComponentDef
import karat.FieldDef
import karat.FieldType
import karat.Unsigned
import karat.Values
import karat.layOut
import java.lang.reflect.Constructor
import java.lang.reflect.Field
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Modifier

/** For a game's own component: a data class, an object, or a Java record or class. */
internal class ClassCodec(private val type: Class<*>) : Codec<Any>() {
    private class Slot(val field: Field, val kind: FieldKind, val offset: Int) {
        val primitive: FieldType? = if (field.type.isPrimitive) (kind as FixedKind).storedAs else null
    }

    private val members = generateSequence(type) { it.superclass }
        .flatMap { it.declaredFields.asSequence() }
        .filterNot { Modifier.isStatic(it.modifiers) || Modifier.isTransient(it.modifiers) }
        .onEach { it.isAccessible = true }
        .toList()
    private val kinds = members.map(::kindOfField)

    override val fields: List<FieldDef> = members.zip(kinds) { field, kind -> kind.describe(snakeCase(field.name)) }

    private val slots = layOut(ComponentDef(type.simpleName, fields)).offsets
        .mapIndexed { index, offset -> Slot(members[index], kinds[index], offset) }
        .toTypedArray()

    private val canRefill = members.none { it.isFinal }
    private val singleton = type.declaredFields.find { it.name == "INSTANCE" && it.type == type }
        ?.apply { isAccessible = true }
        ?.get(null)
    private val withNothing = findConstructor(emptyList())
    private val withAll = findConstructor(members.map { it.type })

    // Kotlin adds a constructor that takes a bit for each parameter that is to have its default.
    private val masks = List((members.size + Int.SIZE_BITS - 1) / Int.SIZE_BITS) { -1 }
    private val withDefaults = findConstructor(
        members.map { it.type } + masks.map { Int::class.java } + Class.forName(DEFAULTS_MARKER),
    )

    init {
        require(singleton == null || members.isEmpty()) { "${type.name} has fields, so it must be a class" }
        require(withAll != null || (canRefill && withNothing != null)) {
            "${type.name} needs a constructor that takes all of its fields in order, " +
                "or only `var` fields and a constructor that takes nothing"
        }
    }

    override val isMutable = members.any { !it.isFinal } || kinds.any { it.type in CONTAINERS }

    override val enumNames: Map<String, List<String>> =
        fields.zip(kinds).mapNotNull { (field, kind) -> (kind as? EnumKind)?.let { field.name to it.names } }.toMap()

    override fun defaults(): Any = singleton
        ?: withNothing?.make(emptyList())
        ?: withDefaults?.make(kinds.map { it.zero } + masks + null)
        ?: checkNotNull(withAll).make(kinds.map { it.zero })

    override fun read(mem: Memory, at: Int, values: Values, spare: Any?): Any {
        if (!canRefill || (spare == null && withNothing == null)) {
            return checkNotNull(withAll).make(slots.map { it.kind.read(mem, at + it.offset, values) })
        }
        val value = spare ?: defaults()
        for (slot in slots) {
            val place = at + slot.offset
            // The common numbers go without a box.
            when (slot.primitive) {
                FieldType.F32 -> slot.field.setFloat(value, mem.getFloat(place))
                FieldType.F64 -> slot.field.setDouble(value, mem.getDouble(place))
                FieldType.I32 -> slot.field.setInt(value, mem.getInt(place))
                FieldType.I64 -> slot.field.setLong(value, mem.getLong(place))
                else -> slot.field.set(value, slot.kind.read(mem, place, values))
            }
        }
        return value
    }

    override fun write(mem: Memory, at: Int, value: Any, values: Values) {
        for (slot in slots) {
            val place = at + slot.offset
            when (slot.primitive) {
                FieldType.F32 -> mem.putFloat(place, slot.field.getFloat(value))
                FieldType.F64 -> mem.putDouble(place, slot.field.getDouble(value))
                FieldType.I32 -> mem.putInt(place, slot.field.getInt(value))
                FieldType.I64 -> mem.putLong(place, slot.field.getLong(value))
                else -> slot.kind.write(mem, place, slot.field.get(value) ?: slot.kind.zero, values)
            }
        }
    }

    private fun kindOfField(field: Field): FieldKind {
        val isBoxed = !field.type.isPrimitive && field.type.kotlin.javaPrimitiveType != null
        val kind = requireNotNull(kindOf(field.genericType).takeUnless { isBoxed }) {
            "${type.simpleName}.${field.name} is a ${field.genericType.typeName}, which a component cannot hold"
        }
        val (unsigned, suffix) = UNSIGNED[kind.type] ?: return kind
        val getter = "get${field.name.replaceFirstChar(Char::uppercaseChar)}-$suffix"
        val isUnsigned = field.isAnnotationPresent(Unsigned::class.java) ||
            field.declaringClass.declaredMethods.any { it.name == getter }
        return if (isUnsigned) FixedKind(unsigned, storedAs = kind.type) else kind
    }

    private fun findConstructor(parameters: List<Class<*>>): Constructor<*>? =
        type.declaredConstructors.find { it.parameterTypes.asList() == parameters }?.apply { isAccessible = true }

    private fun Constructor<*>.make(arguments: List<Any?>): Any = try {
        newInstance(*arguments.toTypedArray())
    } catch (failure: InvocationTargetException) {
        throw failure.targetException
    }

    private val Field.isFinal: Boolean get() = Modifier.isFinal(modifiers)

    private companion object {
        const val DEFAULTS_MARKER = "kotlin.jvm.internal.DefaultConstructorMarker"
        val CONTAINERS = setOf(FieldType.LIST, FieldType.MAP)

        // A UInt is an int in a class file. Only the suffix that Kotlin's ABI gives its getter tells them apart.
        val UNSIGNED = mapOf(
            FieldType.I8 to (FieldType.U8 to "w2LRezQ"),
            FieldType.I16 to (FieldType.U16 to "Mh2AYeg"),
            FieldType.I32 to (FieldType.U32 to "pVg5ArA"),
            FieldType.I64 to (FieldType.U64 to "s-VKNKU"),
        )
    }
}
