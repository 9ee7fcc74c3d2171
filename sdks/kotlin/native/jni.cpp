// The methods of karat.internal.Native, and the way back for callbacks.
#include "frames/frames.h"

#include <jni.h>
#include <karat.h>
#include <sys/mman.h>

#include <cstdint>
#include <cstring>

namespace {

struct Host {
    JavaVM* machine = nullptr;
    jclass closures = nullptr;
    jmethodID invoke = nullptr;
    jmethodID release = nullptr;
};

Host& host() {
    static Host instance;
    return instance;
}

void* pointer(jlong address) {
    return reinterpret_cast<void*>(static_cast<std::uintptr_t>(address));
}

jlong address_of(const void* memory) {
    return static_cast<jlong>(reinterpret_cast<std::uintptr_t>(memory));
}

/// Joins one of the engine's threads to the virtual machine until the thread ends.
class Attachment {
public:
    Attachment() {
        host().machine->AttachCurrentThreadAsDaemon(reinterpret_cast<void**>(&env_), nullptr);
    }
    Attachment(const Attachment&) = delete;
    Attachment& operator=(const Attachment&) = delete;
    ~Attachment() { host().machine->DetachCurrentThread(); }

    [[nodiscard]] JNIEnv* env() const { return env_; }

private:
    JNIEnv* env_ = nullptr;
};

/// Null once the virtual machine has ended.
JNIEnv* this_threads_env() {
    JNIEnv* env = nullptr;
    if (host().machine->GetEnv(reinterpret_cast<void**>(&env), JNI_VERSION_10) == JNI_OK) {
        return env;
    }
    thread_local const Attachment attachment;
    return attachment.env();
}

} // namespace

void karat_frames_invoke(std::uint32_t closure, const void* frame) {
    JNIEnv* env = this_threads_env();
    if (env == nullptr) {
        return;
    }
    env->CallStaticVoidMethod(host().closures, host().invoke, static_cast<jint>(closure),
                              address_of(frame));
    // Kotlin reports a callback's exception itself, unless it has no stack or memory left to do so.
    if (env->ExceptionCheck() == JNI_TRUE) {
        env->ExceptionDescribe();
        karat_ErrorInfo error = karat_error_info_default();
        error.code = KARAT_ERROR_CODE_CALLBACK;
        error.message = "a callback failed, and its exception could not be passed on";
        karat_raise(&error);
    }
}

void karat_frames_release(std::uint32_t closure) {
    if (JNIEnv* env = this_threads_env()) {
        env->CallStaticVoidMethod(host().closures, host().release, static_cast<jint>(closure));
        env->ExceptionClear();
    }
}

// NOLINTBEGIN(readability-identifier-naming): JNI finds these by name.
extern "C" {

JNIEXPORT void Java_karat_internal_Native_connect(JNIEnv* env, jclass /*native*/, jclass closures) {
    env->GetJavaVM(&host().machine);
    host().closures = static_cast<jclass>(env->NewGlobalRef(closures));
    host().invoke = env->GetStaticMethodID(closures, "invoke", "(IJ)V");
    host().release = env->GetStaticMethodID(closures, "release", "(I)V");
}

JNIEXPORT jboolean Java_karat_internal_Native_call(JNIEnv* /*env*/, jclass /*native*/,
                                                   jint function, jlong frame) {
    const bool succeeded = karat_frames_call(static_cast<std::uint32_t>(function), pointer(frame));
    return succeeded ? JNI_TRUE : JNI_FALSE;
}

JNIEXPORT void Java_karat_internal_Native_copy(JNIEnv* /*env*/, jclass /*native*/, jlong source,
                                               jlong target, jint size) {
    if (size > 0) {
        std::memcpy(pointer(target), pointer(source), static_cast<std::size_t>(size));
    }
}

JNIEXPORT jlong Java_karat_internal_Native_length(JNIEnv* /*env*/, jclass /*native*/, jlong text) {
    return text == 0 ? 0 : static_cast<jlong>(std::strlen(static_cast<const char*>(pointer(text))));
}

JNIEXPORT jobject Java_karat_internal_Native_wrap(JNIEnv* env, jclass /*native*/, jlong address,
                                                  jint size) {
    return env->NewDirectByteBuffer(pointer(address), size);
}

JNIEXPORT jlong Java_karat_internal_Native_addressOf(JNIEnv* env, jclass /*native*/,
                                                     jobject buffer) {
    return address_of(env->GetDirectBufferAddress(buffer));
}

JNIEXPORT jlong Java_karat_internal_Native_reserve(JNIEnv* /*env*/, jclass /*native*/, jint size) {
    const void* pages = mmap(nullptr, static_cast<std::size_t>(size), PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return pages == MAP_FAILED ? 0 : address_of(pages);
}

JNIEXPORT void Java_karat_internal_Native_discard(JNIEnv* /*env*/, jclass /*native*/, jlong address,
                                                  jint size) {
    madvise(pointer(address), static_cast<std::size_t>(size), MADV_DONTNEED);
}

JNIEXPORT void Java_karat_internal_Native_unreserve(JNIEnv* /*env*/, jclass /*native*/,
                                                    jlong address, jint size) {
    munmap(pointer(address), static_cast<std::size_t>(size));
}

} // extern "C"
// NOLINTEND(readability-identifier-naming)
