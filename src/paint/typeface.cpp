#include "paint/typeface.hpp"

#include <cairo-ft.h>

#include <algorithm>
#include <tuple>

namespace bastide::paint {
namespace {

hb_blob_t* blob_of(const FontFile& file) {
    if (!file.read) return hb_blob_create_from_file(file.name.c_str());
    auto* bytes = new std::string(file.read());
    return hb_blob_create(bytes->data(), bytes->size(), HB_MEMORY_MODE_READONLY, bytes,
                          [](void* owned) { delete static_cast<std::string*>(owned); });
}

bool has_any_table(hb_face_t* face, std::initializer_list<const char*> tags) {
    return std::ranges::any_of(tags, [&](const char* tag) {
        const Owned<hb_blob_t, hb_blob_destroy> table(hb_face_reference_table(face, hb_tag_from_string(tag, -1)));
        return hb_blob_get_length(table.get()) > 0;
    });
}

/// cairo may keep a face in its caches after we have done with it, so it owns all that the face needs.
struct FreeTypeFace {
    Owned<hb_blob_t, hb_blob_destroy> bytes;
    Owned<FT_LibraryRec_, FT_Done_FreeType> library;  ///< Frees the face too.
};
constexpr cairo_user_data_key_t free_type_key{};

}  // namespace

Typeface::Typeface(std::string_view built_in)
    : Typeface(Blob(hb_blob_create(built_in.data(), built_in.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr)), 0) {}

Typeface::Typeface(const FontFile& file) : Typeface(Blob(blob_of(file)), file.index) {}

Typeface::Typeface(Blob blob, int index) : blob_(std::move(blob)), index_(index) {
    const Owned<hb_face_t, hb_face_destroy> face(hb_face_create(blob_.get(), index));
    tables_.reset(hb_font_create(face.get()));
    if (has_any_table(face.get(), {"CBDT", "COLR", "sbix"}))
        colouring_ = Colouring::coloured;
    else if (has_any_table(face.get(), {"glyf", "CFF ", "CFF2"}))
        colouring_ = Colouring::plain;
}

bool Typeface::can_show(std::u32string_view characters, Colouring colouring) const {
    return colouring_ == colouring && std::ranges::all_of(characters, [&](char32_t character) {
               hb_codepoint_t glyph = 0;
               return hb_font_get_nominal_glyph(tables(), character, &glyph) != 0;
           });
}

std::string_view Typeface::bytes() const {
    return {hb_blob_get_data(blob_.get(), nullptr), hb_blob_get_length(blob_.get())};
}

cairo_font_face_t* Typeface::cairo_face() const {
    if (cairo_face_) return cairo_face_.get();
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) return nullptr;
    auto kept = std::make_unique<FreeTypeFace>();
    kept->bytes.reset(hb_blob_reference(blob_.get()));
    kept->library.reset(library);
    FT_Face face = nullptr;
    if (FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes().data()), std::ssize(bytes()), index_,
                           &face) != 0) {
        return nullptr;
    }
    cairo_face_.reset(cairo_ft_font_face_create_for_ft_face(face, 0));
    const auto release = [](void* owned) { delete static_cast<FreeTypeFace*>(owned); };
    if (cairo_font_face_set_user_data(cairo_face_.get(), &free_type_key, kept.get(), release) == CAIRO_STATUS_SUCCESS)
        std::ignore = kept.release();
    else
        cairo_face_.reset();
    return cairo_face_.get();
}

}  // namespace bastide::paint
