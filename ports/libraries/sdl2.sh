# shellcheck shell=bash disable=SC2154,SC2034
version=2.32.4
tarball=libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz
sha256=d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277

build() {
    # With SDL's table of every function, by which a user may swap in another SDL, the linker could leave none out.
    edit src/dynapi/SDL_dynapi.h 's/^#define SDL_DYNAMIC_API 1/#define SDL_DYNAMIC_API 0/'
    licence LICENSE.txt

    local lean=(-DSDL_{LEAN_AND_MEAN,VIDEO_RENDER_SW,HAVE_BLIT_A,HAVE_BLIT_N}"=1")
    local unused=(SDL_{JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER}_DISABLED)
    local common=(-Iinclude -fno-strict-aliasing "${lean[@]}" src/*.c
        src/{atomic,audio,audio/dummy,cpuinfo,events,file,libm,locale,misc,render,render/software}/*.c
        src/{stdlib,thread,timer,video,video/dummy}/*.c)
    case $system in
        web)
            edit include/SDL_config_emscripten.h '/^#define SDL_(AUDIO_DRIVER_DISK|JOYSTICK_|SENSOR_|POWER_|LOADSO_)/d'
            defines "${unused[@]}" SDL_LOADSO_DISABLED SDL_VIDEO_DRIVER_DUMMY HAVE_CLOCK_GETTIME \
                >>include/SDL_config_emscripten.h
            # Emscripten no longer exports this function.
            edit src/video/emscripten/SDL_emscriptenframebuffer.c \
                "s/Module\['createContext'\]\(.*\);/Module['canvas'].getContext('2d');/"
            compile SDL2 "${common[@]}" src/{audio,filesystem,locale,misc,video}/emscripten/*.c \
                src/{loadso/dummy,render/opengles2,thread/generic,timer/unix}/*.c
            headers SDL2 include/*.h
            describe SDL2 -lSDL2
            ;;
        windows)
            edit include/SDL_config_windows.h \
                '/^#define SDL_(AUDIO_DRIVER_(DISK|DSOUND)|JOYSTICK_|HAPTIC_|SENSOR_|POWER_)/d' \
                '/^#define SDL_VIDEO_(OPENGL|VULKAN|RENDER_OGL|RENDER_D3D12)/d'
            defines "${unused[@]}" >>include/SDL_config_windows.h
            compile SDL2 "${common[@]}" src/{core,filesystem,loadso,locale,misc,thread,timer,video}/windows/*.c \
                src/{audio/wasapi,audio/winmm,render/direct3d,render/direct3d11}/*.c src/thread/generic/SDL_syscond.c
            compile SDL2main -Iinclude src/main/windows/SDL_windows_main.c
            headers SDL2 include/*.h
            describe SDL2 \
                "-lmingw32 -lSDL2main -lSDL2 $(echo -l{gdi32,imm32,ole32,oleaut32,shell32,uuid,version,winmm})"
            ;;
        linux)
            # SDL's own build finds the names of the libraries that it will load, and generates Wayland's protocols.
            cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=None "-DCMAKE_C_COMPILER=$cc" \
                "-DCMAKE_C_FLAGS=${flags[*]} ${lean[*]}" \
                -DSDL_{SHARED,TEST,CCACHE,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER}=OFF \
                -DSDL_{VULKAN,KMSDRM,OFFSCREEN,RPI,VIVANTE,LIBUDEV,LIBSAMPLERATE}=OFF \
                -DSDL_{DISKAUDIO,OSS,JACK,PIPEWIRE,ESD,ARTS,NAS,SNDIO}=OFF
            local driver
            for driver in VIDEO_DRIVER_{X11,WAYLAND}_DYNAMIC AUDIO_DRIVER_{ALSA,PULSEAUDIO}_DYNAMIC; do
                grep -q "^#define SDL_$driver " build/include-config-none/SDL2/SDL_config.h ||
                    fail "SDL has no $driver."
            done
            cmake --build build --parallel "$(cores)" --target SDL2-static
            cp build/libSDL2.a "$out/lib"
            headers SDL2 build/include{,-config-none}/SDL2/*.h
            describe SDL2 "-lSDL2 -lm"
            ;;
    esac
}
