// The program that runs an exported Lua game in a page.
#include <run.hpp>

#include <cstdio>

int main(int count, char** arguments) {
    if (count != 2) {
        static_cast<void>(std::fputs("usage: karat-lua SCRIPT\n", stderr));
        return 2;
    }
    return karat::lua::run_script(arguments[1]);
}
