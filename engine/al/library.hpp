#pragma once

namespace engine {

/// Sets OpenAL up for the whole process. It may be called again, but the first call must come
/// before any other thread could read the environment. Returns false if the library is missing.
bool prepareOpenAl();

} // namespace engine
