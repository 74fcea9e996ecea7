#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  MR_TILE_STYLE_IVORY,
  MR_TILE_STYLE_BOLD,
  MR_TILE_STYLE_NIGHT,
  MR_N_TILE_STYLES,
} MrTileStyle;

typedef enum
{
  MR_TABLE_COLOR_GREEN,
  MR_TABLE_COLOR_BLUE,
  MR_TABLE_COLOR_RED,
  MR_TABLE_COLOR_GRAY,
  MR_N_TABLE_COLORS,
} MrTableColor;

typedef enum
{
  MR_SPEED_SLOW,
  MR_SPEED_NORMAL,
  MR_SPEED_FAST,
  MR_SPEED_INSTANT,
} MrSpeed;

#define MR_TYPE_LOOK (mr_look_get_type ())

/* The preferences that every board and tile follows, with the system's appearance.
 *
 * Properties, each made to be bound to the settings key of the same name:
 *   "tile-style"       ivory, bold, night
 *   "table-color"      green, blue, red, gray
 *   "speed"            slow, normal, fast, instant: how other players' turns are played out
 *   "sound"            TRUE
 *   "assist-fits"      TRUE: outline the sets that the tiles in hand can join
 *   "assist-playable"  FALSE: mark the rack tiles that can join a set
 * Signal: "changed", when any of these or the system's appearance has. */
G_DECLARE_FINAL_TYPE (MrLook, mr_look, MR, LOOK, GObject)

typedef struct
{
  MrTileStyle tile_style;
  MrTableColor table_color;
  MrSpeed speed;
  gboolean sound;
  gboolean assist_fits;
  gboolean assist_playable;
  gboolean dark;
  gboolean high_contrast;
  gboolean animate; /* not if the system asks for reduced motion */
  guint32 accent;   /* 0xRRGGBB */
  double text_scale;
} MrLookValues;

MrLook *mr_look_get_default (void);
const MrLookValues *mr_look_get_values (void);

G_END_DECLS
