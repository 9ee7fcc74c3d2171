// A package that holds the engine has karat.h beside this file. Otherwise pkg-config finds it.
#pragma once

#include "karat.h"
