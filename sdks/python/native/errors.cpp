#include "errors.hpp"

#include "convert.hpp"

namespace karat::python {

namespace {

/// What the last failed callback on this thread raised.
Ref exchange_failure(Ref exception) {
    // Not a Ref, because a thread ends without the GIL.
    thread_local PyObject* failure = nullptr;
    PyObject* previous = std::exchange(failure, exception.release());
    return previous != nullptr ? Ref::own(previous) : Ref();
}

bool is_exit(const Ref& exception) {
    return exception && !is_a(exception.get(), PyExc_Exception);
}

Ref take_exception() {
    PyObject* type = nullptr;
    PyObject* value = nullptr;
    PyObject* traceback = nullptr;
    PyErr_Fetch(&type, &value, &traceback);
    PyErr_NormalizeException(&type, &value, &traceback);
    if (traceback != nullptr) {
        PyException_SetTraceback(value, traceback);
    }
    Py_XDECREF(type);
    Py_XDECREF(traceback);
    return Ref::own(value);
}

[[noreturn]] void raise_again(Ref exception) {
    PyObject* type = Py_NewRef(object_of(Py_TYPE(exception.get())));
    PyObject* traceback = PyException_GetTraceback(exception.get());
    PyErr_Restore(type, exception.release(), traceback);
    throw Raised();
}

/// Gives the engine the exception's message, file and line.
void tell_engine(PyObject* exception) {
    const Ref description = call(hooks().describe_exception, exception);
    Arena arena;
    karat_ErrorInfo info{};
    to_native(type_named("ErrorInfo"), description.get(), &info, arena);
    karat_raise(&info);
}

} // namespace

void raise_engine_error() {
    const karat_ErrorInfo* error = karat_last_error();
    const bool is_from_callback = error->code == KARAT_ERROR_CODE_CALLBACK;
    const std::string message = error->message;
    const std::string hint = error->hint;
    const std::string file = error->file;
    const std::string context = error->context;
    const int code = error->code;
    const int line = error->line;
    // Before any Python runs, since that may call the engine.
    karat_clear_error();

    if (Ref failure = is_from_callback ? exchange_failure({}) : Ref()) {
        raise_again(std::move(failure));
    }
    const Ref exception = Ref::own(PyObject_CallFunction(
        hooks().make_error, "iOOOiO", code, make_text(message).get(), make_text(hint).get(),
        make_text(file).get(), line, make_text(context).get()));
    PyErr_SetObject(object_of(Py_TYPE(exception.get())), exception.get());
    throw Raised();
}

void raise_error(karat_ErrorCode code, const std::string& message, const char* hint) {
    karat_ErrorInfo info = karat_error_info_default();
    info.code = code;
    info.message = message.c_str();
    info.hint = hint;
    karat_raise(&info);
    raise_engine_error();
}

void fail_callback(karat_Game game) {
    Ref exception = take_exception();
    if (Ref earlier = exchange_failure({}); is_exit(earlier)) {
        exception = std::move(earlier);
    }
    if (is_exit(exception) && game.id != 0) {
        karat_game_quit(game);
        karat_clear_error();
    }
    if (guarded_status([&] { tell_engine(exception.get()); }) < 0) {
        PyErr_Clear();
        karat_ErrorInfo info = karat_error_info_default();
        info.code = KARAT_ERROR_CODE_CALLBACK;
        info.message = "a Python function raised an exception";
        karat_raise(&info);
    }
    exchange_failure(std::move(exception));
}

void raise_survived_exit() {
    if (Ref failure = exchange_failure({}); is_exit(failure)) {
        raise_again(std::move(failure));
    }
}

} // namespace karat::python
