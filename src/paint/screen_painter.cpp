#include "paint/screen_painter.hpp"

#include "paint/compositor.hpp"
#include "paint/frame_buffer.hpp"
#include "paint/thrift.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace bastide::paint {
namespace {

/// Left to itself, glibc keeps the memory of dropped paintings in the heap of whichever thread painted them.
void give_back_large_blocks() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 64 * 1024);
#endif
}

/// The gaps that smaller ones leave. This takes up to a millisecond.
void give_back_gaps() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace

class ScreenPainter::Parts {
public:
    Parts(SDL_Renderer* renderer, Fonts& fonts, std::function<void()> wake)
        : frames(renderer), compositor(fonts.typesetter(), std::move(wake)) {}

    FrameBuffer frames;
    Compositor compositor;
    unsigned vast_frames = 0;
};

ScreenPainter::ScreenPainter(SDL_Renderer* renderer, Fonts& fonts, std::function<void()> wake)
    : parts_(std::make_unique<Parts>(renderer, fonts, std::move(wake))) {
    give_back_large_blocks();
}

ScreenPainter::~ScreenPainter() = default;

bool ScreenPainter::paint(const ui::Scene& scene) {
    return parts_->frames.show([&](const Image& frame) {
        parts_->compositor.compose(scene, frame, art::rgb(0));
        if (is_vast(frame.bounds()) && ++parts_->vast_frames % 16 == 0) give_back_gaps();
    });
}

bool ScreenPainter::is_final() const { return parts_->compositor.is_final(); }

bool ScreenPainter::has_holes() const { return parts_->compositor.has_holes(); }

void ScreenPainter::reset() { parts_->frames.reset(); }

std::size_t ScreenPainter::cached_bytes() const { return parts_->compositor.bytes(); }

}  // namespace bastide::paint
