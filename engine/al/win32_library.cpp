// OpenAL32.dll is loaded at run time, so that the game also starts without it. The functions that
// the engine uses are defined here, and each passes its call on.

#include "engine/al/library.hpp"
#include "engine/al/sound_file.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <windows.h>

namespace {

HMODULE openAl() {
    static const HMODULE module =
        LoadLibraryExW(L"OpenAL32.dll", nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return module;
}

} // namespace

std::unique_ptr<engine::Decoder> engine::decodeAnyFormat(std::string_view bytes, const Path& path) {
    return decodeVorbis(bytes, path);
}

bool engine::prepareOpenAl() {
    return openAl() != nullptr;
}

#define PASS_ON(Result, name, parameters, arguments)                                               \
    Result name parameters {                                                                       \
        static const auto real = reinterpret_cast<decltype(&name)>(                                \
            reinterpret_cast<void*>(GetProcAddress(openAl(), #name)));                             \
        return real arguments;                                                                     \
    }

// clang-format off
PASS_ON(ALCdevice*, alcOpenDevice, (const ALCchar* a), (a))
PASS_ON(ALCboolean, alcCloseDevice, (ALCdevice* a), (a))
PASS_ON(ALCcontext*, alcCreateContext, (ALCdevice* a, const ALCint* b), (a, b))
PASS_ON(ALCboolean, alcMakeContextCurrent, (ALCcontext* a), (a))
PASS_ON(void, alcDestroyContext, (ALCcontext* a), (a))
PASS_ON(void, alcGetIntegerv, (ALCdevice* a, ALCenum b, ALCsizei c, ALCint* d), (a, b, c, d))
PASS_ON(ALCboolean, alcIsExtensionPresent, (ALCdevice* a, const ALCchar* b), (a, b))
PASS_ON(const ALCchar*, alcGetString, (ALCdevice* a, ALCenum b), (a, b))
PASS_ON(void*, alcGetProcAddress, (ALCdevice* a, const ALCchar* b), (a, b))
PASS_ON(void, alGenBuffers, (ALsizei a, ALuint* b), (a, b))
PASS_ON(void, alDeleteBuffers, (ALsizei a, const ALuint* b), (a, b))
PASS_ON(void, alBufferData, (ALuint a, ALenum b, const ALvoid* c, ALsizei d, ALsizei e), (a, b, c, d, e))
PASS_ON(void, alGenSources, (ALsizei a, ALuint* b), (a, b))
PASS_ON(void, alDeleteSources, (ALsizei a, const ALuint* b), (a, b))
PASS_ON(void, alGetSourcei, (ALuint a, ALenum b, ALint* c), (a, b, c))
PASS_ON(void, alSourcei, (ALuint a, ALenum b, ALint c), (a, b, c))
PASS_ON(void, alSourcef, (ALuint a, ALenum b, ALfloat c), (a, b, c))
PASS_ON(void, alSource3f, (ALuint a, ALenum b, ALfloat c, ALfloat d, ALfloat e), (a, b, c, d, e))
PASS_ON(void, alSourcePlay, (ALuint a), (a))
PASS_ON(void, alSourcePause, (ALuint a), (a))
PASS_ON(void, alSourceStop, (ALuint a), (a))
PASS_ON(void, alSourceQueueBuffers, (ALuint a, ALsizei b, const ALuint* c), (a, b, c))
PASS_ON(void, alSourceUnqueueBuffers, (ALuint a, ALsizei b, ALuint* c), (a, b, c))
// clang-format on
