#include "engine/terminal/terminal.hpp"

#include "engine/sys/text.hpp"

#include <unistd.h>

namespace engine {
namespace {

Key keyOfCharacter(char32_t character) {
    switch (character) {
    case ' ': return Key::Space;
    case '\t': return Key::Tab;
    case '\n':
    case '\r': return Key::Enter;
    case '\b':
    case '\x7F': return Key::Backspace;
    case '\x1B': return Key::Escape;
    default: break;
    }
    const char32_t small = character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
    for (int index = 0; index < keyCount; ++index) {
        const auto key = static_cast<Key>(index);
        if (small != 0 && small == static_cast<char32_t>(characterOn(key))) {
            return key;
        }
    }
    return Key::Unknown;
}

} // namespace

Keystroke Keystroke::typing(char32_t character) {
    return {keyOfCharacter(character), isPrintable(character) ? character : 0};
}

bool Terminal::isBehind(int stream) {
    return ::isatty(stream) != 0;
}

} // namespace engine
