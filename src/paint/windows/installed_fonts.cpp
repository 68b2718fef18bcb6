// The system's fonts on Windows. DirectWrite only finds their files: it neither shapes nor draws.
#include <dwrite.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "paint/system_fonts.hpp"

namespace bastide::paint {
namespace {

using Microsoft::WRL::ComPtr;

/// Those in which Windows writes its own interface. Others may have the same letters, but be meant for headlines.
constexpr std::array favourite_families{L"Segoe UI",   L"Microsoft YaHei", L"Yu Gothic",       L"Malgun Gothic",
                                        L"Nirmala UI", L"Leelawadee UI",   L"Segoe UI Symbol", L"Segoe UI Emoji"};

ComPtr<IDWriteFontCollection> installed_collection() {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> collection;
    if (SUCCEEDED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                      reinterpret_cast<IUnknown**>(factory.GetAddressOf()))))
        factory->GetSystemFontCollection(&collection);
    return collection;
}

std::vector<UINT32> favourites_first(IDWriteFontCollection& collection) {
    std::vector<UINT32> families;
    for (const wchar_t* name : favourite_families) {
        UINT32 family = 0;
        BOOL exists = FALSE;
        if (SUCCEEDED(collection.FindFamilyName(name, &family, &exists)) && exists) families.push_back(family);
    }
    for (UINT32 family = 0; family < collection.GetFontFamilyCount(); ++family)
        if (std::ranges::find(families, family) == families.end()) families.push_back(family);
    return families;
}

/// Of each family, the font that is most like the face.
std::vector<ComPtr<IDWriteFont>> fonts_like(ui::Face face) {
    const ComPtr<IDWriteFontCollection> collection = installed_collection();
    if (!collection) return {};
    const DWRITE_FONT_WEIGHT weight = face == ui::Face::bold ? DWRITE_FONT_WEIGHT_BOLD : DWRITE_FONT_WEIGHT_NORMAL;
    const DWRITE_FONT_STYLE style = face == ui::Face::italic ? DWRITE_FONT_STYLE_ITALIC : DWRITE_FONT_STYLE_NORMAL;
    std::vector<ComPtr<IDWriteFont>> fonts;
    for (const UINT32 number : favourites_first(*collection.Get())) {
        ComPtr<IDWriteFontFamily> family;
        ComPtr<IDWriteFont> font;
        if (SUCCEEDED(collection->GetFontFamily(number, &family)) &&
            SUCCEEDED(family->GetFirstMatchingFont(weight, DWRITE_FONT_STRETCH_NORMAL, style, &font)))
            fonts.push_back(font);
    }
    return fonts;
}

bool covers(IDWriteFont& font, std::u32string_view characters) {
    return std::ranges::all_of(characters, [&](char32_t character) {
        BOOL exists = FALSE;
        return SUCCEEDED(font.HasCharacter(character, &exists)) && exists;
    });
}

/// None for a font that is not one file on this machine.
std::optional<FontFile> file_of(IDWriteFont& font) {
    ComPtr<IDWriteFontFace> face;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    const void* key = nullptr;
    UINT32 files = 1, key_size = 0, length = 0;
    if (FAILED(font.CreateFontFace(&face)) || FAILED(face->GetFiles(&files, &file)) ||
        FAILED(file->GetReferenceKey(&key, &key_size)) || FAILED(file->GetLoader(&loader)) ||
        FAILED(loader.As(&local)) || FAILED(local->GetFilePathLengthFromKey(key, key_size, &length)))
        return std::nullopt;
    std::wstring path(length, L'\0');
    if (FAILED(local->GetFilePathFromKey(key, key_size, path.data(), length + 1))) return std::nullopt;
    const std::u8string name = std::filesystem::path(path).u8string();
    return FontFile{{name.begin(), name.end()}, static_cast<int>(face->GetIndex())};
}

class InstalledFonts : public SystemFonts {
public:
    std::vector<FontFile> fonts_for(std::u32string_view characters, ui::Face face, Colouring /*colouring*/) override {
        auto& fonts = like_[index(face)];
        if (fonts.empty()) fonts = fonts_like(face);
        std::vector<FontFile> files;
        for (const ComPtr<IDWriteFont>& font : fonts) {
            if (!covers(*font.Get(), characters)) continue;
            if (auto file = file_of(*font.Get())) files.push_back(std::move(*file));
        }
        return files;
    }

private:
    std::array<std::vector<ComPtr<IDWriteFont>>, 4> like_;
};

}  // namespace

std::unique_ptr<SystemFonts> system_fonts() { return std::make_unique<InstalledFonts>(); }

}  // namespace bastide::paint
