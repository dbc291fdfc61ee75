// libFuzzer's entry points. The first argument is the corpus folder, named after its target.

#include "engine/sys/files.hpp"
#include "fuzz/targets.hpp"

#include <algorithm>
#include <cstdint>

namespace {

const fuzz::Target* target = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    const engine::Path corpus = *count > 1 ? (*arguments)[1] : "";
    const std::span targets = fuzz::targets();
    const auto found = std::ranges::find(targets, corpus.filename().string(), &fuzz::Target::name);
    if (found == targets.end()) {
        throw std::invalid_argument("expected a corpus folder with the name of a target");
    }
    target = &*found;
    std::filesystem::create_directories(corpus);
    int number = 0;
    for (const std::string& seed : target->seeds()) {
        engine::writeFileAtomically(corpus / ("seed-" + std::to_string(++number)), seed);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    target->accepts({reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
