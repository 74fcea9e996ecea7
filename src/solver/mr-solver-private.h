#pragma once

#include "mr-query.h"
