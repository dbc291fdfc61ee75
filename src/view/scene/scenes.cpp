#include "view/scene/scenes.hpp"

#include <algorithm>
#include <cassert>

namespace view {
namespace {

using enum Terrain;

constexpr std::array scenes{
    Scene{.name = "dawn",
          .accent = 0xffb488,
          .sky = {0x2a2d6b, 0xb4609a, 0xffbd8c},
          .light = {{0.8F, 0.52F}, 0.085F, 0.42F, 0xffeedd},
          .ridges = {{{Hills, 0.6F, 0.09F, 0xa06a7c, 0xb87c80},
                      {Hills, 0.7F, 0.06F, 0x714d68, 0x86596e},
                      {Hills, 0.79F, 0.05F, 0x44304f, 0x503656},
                      {Hills, 0.89F, 0.045F, 0x1d1839, 0x14112b}}},
          .motes = {26, 0xffe2c8, {0.012F, -0.006F}}},
    Scene{.name = "pines",
          .accent = 0xa5edc3,
          .sky = {0x0b2c3a, 0x2a7878, 0xbfe6c0, 25},
          .light = {{0.17F, 0.28F}, 0.055F, 0.28F, 0xf2f7ee},
          .ridges = {{{Forest, 0.59F, 0.06F, 0x57867f, 0x7aa896},
                      {Forest, 0.7F, 0.05F, 0x375c5d, 0x4c7670},
                      {Forest, 0.8F, 0.05F, 0x1e383d, 0x284648},
                      {Forest, 0.92F, 0.04F, 0x081a20, 0x061318}}},
          .motes = {34, 0xe6ff9a, {0.004F, -0.01F}}},
    Scene{.name = "dunes",
          .accent = 0xffcf70,
          .sky = {0x4e2552, 0xd8663c, 0xffd488},
          .light = {{0.16F, 0.45F}, 0.125F, 0.55F, 0xfff3d9},
          .ridges = {{{Hills, 0.62F, 0.04F, 0xc07c4e, 0xa86844},
                      {Hills, 0.7F, 0.05F, 0x935439, 0x7c4534},
                      {Hills, 0.79F, 0.05F, 0x63322d, 0x502628},
                      {Hills, 0.89F, 0.04F, 0x38151e, 0x260e18}}},
          .motes = {46, 0xffd9a0, {0.09F, 0.004F}}},
    Scene{.name = "tide",
          .accent = 0xffb6c9,
          .sky = {0x142454, 0x6455ae, 0xf29aa0, 70},
          .light = {{0.82F, 0.53F}, 0.08F, 0.36F, 0xffe3da, 0.6F},
          .ridges = {{{Peaks, 0.58F, 0.14F, 0x2e2a62, 0x4a3c7c},
                      {Hills, 0.6F, 0, 0xb57f9f, 0x6a5080, 0.14F},
                      {Hills, 0.74F, 0.006F, 0x5e4878, 0x352e5a, 0.13F},
                      {Hills, 0.87F, 0.012F, 0x2a264e, 0x0d1230, 0.12F}}},
          .motes = {18, 0xffe3da, {-0.012F, -0.004F}}},
    Scene{.name = "harbour",
          .accent = 0xff8cc8,
          .sky = {0x0d0a28, 0x441c74, 0xd8488c, 60},
          .light = {{0.14F, 0.24F}, 0.055F, 0.25F, 0xfccde2},
          .ridges = {{{City, 0.63F, 0.17F, 0x6c2a6c, 0x883476},
                      {City, 0.73F, 0.16F, 0x481d53, 0x58235c},
                      {City, 0.85F, 0.15F, 0x28123a, 0x2e1440},
                      {City, 0.95F, 0.12F, 0x0b0820, 0x08061a}}},
          .motes = {22, 0xffc4e4, {0.02F, -0.008F}}},
    Scene{.name = "summit",
          .accent = 0x9fd8ff,
          .sky = {0x0e2650, 0x4384c8, 0xe4f2ff, 14},
          .light = {{0.85F, 0.22F}, 0.048F, 0.24F, 0xffffff},
          .ridges = {{{Peaks, 0.62F, 0.2F, 0x7c9cc4, 0x9ab8d8},
                      {Peaks, 0.71F, 0.16F, 0x486488, 0x5f7ea4},
                      {Peaks, 0.8F, 0.11F, 0x283c5c, 0x304869},
                      {Peaks, 0.93F, 0.09F, 0x0b1934, 0x081228}}},
          .motes = {90, 0xffffff, {-0.02F, 0.05F}}},
    Scene{.name = "ember",
          .accent = 0xffa45c,
          .sky = {0x18060a, 0x6e1420, 0xff7c2c, 10},
          .light = {{0.2F, 0.5F}, 0.14F, 0.6F, 0xffd6bc},
          .ridges = {{{Peaks, 0.63F, 0.19F, 0x7e2e1e, 0xb04820},
                      {Peaks, 0.74F, 0.16F, 0x541e14, 0x702a16},
                      {Peaks, 0.85F, 0.11F, 0x30120d, 0x3a150e},
                      {Peaks, 0.95F, 0.08F, 0x100506, 0x0a0304}}},
          .motes = {60, 0xffa040, {0.012F, -0.06F}}},
    Scene{.name = "aurora",
          .accent = 0x6dffb9,
          .sky = {0x030a18, 0x08243a, 0x1c6c66, 110, 0x42e69c},
          .light = {{0.9F, 0.1F}, 0.016F, 0.1F, 0xe6fff4},
          .ridges = {{{Forest, 0.64F, 0.06F, 0x0e373d, 0x12464a},
                      {Forest, 0.74F, 0.05F, 0x0a272e, 0x0d3338},
                      {Forest, 0.84F, 0.05F, 0x05171e, 0x071d24},
                      {Forest, 0.94F, 0.04F, 0x02090f, 0x02070c}}},
          .motes = {40, 0xd8fff0, {0.008F, 0.025F}}},
    Scene{.name = "orbit",
          .accent = 0xa6b8ff,
          .sky = {0x02020a, 0x0f0c30, 0x2e1e6e, 190},
          .light = {{0.84F, 0.2F}, 0.036F, 0.17F, 0xd4d0e6},
          .ridges = {{{Globe, 0.63F, 0.2F, 0x2e1e6e, 0x4a5ed8, 0.04F},
                      {Globe, 0.67F, 0.2F, 0xa8c8ff, 0x3456c0, 0.014F},
                      {Globe, 0.684F, 0.2F, 0x3456c0, 0x0c1444, 0.07F},
                      {Globe, 0.754F, 0.2F, 0x0c1444, 0x020214, 0.12F}}},
          .motes = {24, 0xc8d4ff, {-0.03F, 0.008F}}},
};

constexpr std::uint32_t halved(std::uint32_t colour, int times) {
    return colour >> times & (0xffU >> times) * 0x01'0101;
}

constexpr Scene retroScene(std::uint32_t accent, std::uint32_t secondInk) {
    const auto hills = [](float level, float relief, std::uint32_t colour) {
        return Ridge{Steps, level, relief, colour, colour};
    };
    return {.name = "retro",
            .accent = accent,
            .sky = {0x0a0c14, 0x0e111c, 0x141828, 26},
            .light = {{0.5F, 0.5F}, 0, 0, 0},
            .ridges = {hills(0.62F, 0.14F, halved(secondInk, 2) + 0x0c0e18),
                       hills(0.74F, 0.08F, halved(secondInk, 3) + 0x0c0e18),
                       hills(0.85F, 0.05F, halved(secondInk, 4) + 0x080a12),
                       hills(0.95F, 0.03F, 0x07080e)},
            .motes = {0, 0, {0, 0}},
            .identity = Identity::Retro,
            .secondInk = secondInk};
}

constexpr Scene masterScene(std::uint32_t accent) {
    constexpr Ridge floor{Hills, 0.99F, 0, 0x050508, 0x050508};
    return {.name = "master",
            .accent = accent,
            .sky = {0x050508, halved(accent, 5) + 0x050508, 0x050508},
            .light = {{0.5F, 0.5F}, 0, 0, accent},
            .ridges = {floor, floor, floor, floor},
            .motes = {20, accent, {0, -0.04F}},
            .identity = Identity::Master};
}

/// There is one for each level, and they come round again.
constexpr std::array retroScenes{retroScene(0x5cc8ff, 0x2a5cf0), retroScene(0xb4f04a, 0x149a48),
                                 retroScene(0xff9ae0, 0xb028c8), retroScene(0xffd040, 0xd85818),
                                 retroScene(0x58f0c8, 0xe0306c), retroScene(0xc0b0ff, 0x18a0a0),
                                 retroScene(0xffa878, 0x7040e0), retroScene(0xf0e878, 0x3080d8),
                                 retroScene(0x90e8ff, 0xd82828), retroScene(0xd0d8e0, 0xc87808)};

/// There is one for each hundred levels, and they grow ever hotter.
constexpr std::array masterScenes{
    masterScene(0xffc857), masterScene(0xc8e860), masterScene(0x6ce8a8), masterScene(0x60d8f0),
    masterScene(0x8cb0ff), masterScene(0xc0a0ff), masterScene(0xf098e8), masterScene(0xff90a8),
    masterScene(0xff9860), masterScene(0xfff0d8)};

/// Returns the scenes that a game of this mode passes through as its level rises.
std::span<const Scene> journeyOf(const rules::Mode& mode) {
    for (const std::span<const Scene> own : {std::span(retroScenes), std::span(masterScenes)}) {
        if (own.front().name == mode.scene) {
            return own;
        }
    }
    return scenes;
}

} // namespace

std::span<const Scene> allScenes() {
    return scenes;
}

const Scene& sceneOf(const rules::Mode& mode) {
    const std::span<const Scene> journey = journeyOf(mode);
    const auto scene = std::ranges::find(journey, mode.scene, &Scene::name);
    assert(scene != journey.end());
    return *scene;
}

const Scene& sceneOf(const rules::Game& game) {
    if (!game.flags().levelRises) {
        return sceneOf(game.mode());
    }
    const std::span<const Scene> journey = journeyOf(game.mode());
    return journey[std::max(game.stage() - 1, 0) % journey.size()];
}

} // namespace view
