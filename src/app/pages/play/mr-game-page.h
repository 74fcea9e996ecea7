#include "old/mr-game-page.h"
