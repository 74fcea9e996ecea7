#include "mr-palette.h"

typedef struct
{
  guint32 inks[MR_N_COLORS + 1]; /* the last is the joker's */
  guint32 shapes[MR_N_COLORS + 1];
} Inks;

/* An orange that can be read on ivory is nearly brown, so its shape is a brighter one. */
static const Inks dark_inks = {
  { 0xc8102e, 0x135fc4, 0x1d1b22, 0xad5400, 0x7a2fa8 },
  { 0xd81b34, 0x1c71d8, 0x1d1b22, 0xff9d0a, 0xf5b400 },
};

static const Inks darkest_inks = {
  { 0xb3001e, 0x0046b0, 0x000000, 0x964600, 0x5e1a8a },
  { 0xb3001e, 0x0046b0, 0x000000, 0xffa31a, 0xffc400 },
};

static const Inks light_inks = {
  { 0xff7f8a, 0x7dbaff, 0xf6f5f4, 0xffc145, 0xdcaaff },
  { 0xff5c6c, 0x62a9ff, 0xf6f5f4, 0xffc145, 0xffd42a },
};

static const MrTileColors ivory = { 0xfffffb, 0xfaf2de, 0xcdbd98 };
static const MrTileColors white = { 0xffffff, 0xffffff, 0x9a9996 };
static const MrTileColors slate = { 0x34323c, 0x26242c, 0x111014 };
static const MrTileColors back = { 0x56688a, 0x435373, 0x2b364d, 0xc5d0e6, 0xc5d0e6 };

static const MrTileColors bold[MR_N_COLORS] = {
  { 0xd6203a, 0xbd142d, 0x7d0c1d, MR_WHITE, MR_WHITE },
  { 0x1c6fd4, 0x175db5, 0x0e3b75, MR_WHITE, MR_WHITE },
  { 0x3a3842, 0x232129, 0x0c0b0e, MR_WHITE, MR_WHITE },
  { 0xffb63d, 0xffa012, 0xb86c00, 0x2b1700, 0x2b1700 },
};

static MrTileColors
get_inked (const MrLookValues *look, guint index)
{
  gboolean night = look->tile_style == MR_TILE_STYLE_NIGHT;
  const Inks *inks = night ? &light_inks : look->high_contrast ? &darkest_inks : &dark_inks;
  MrTileColors colors = night ? slate : look->high_contrast ? white : ivory;

  colors.ink = inks->inks[index];
  colors.shape = inks->shapes[index];
  return colors;
}

MrTileColors
mr_palette_get_tile (const MrLookValues *look, MrTile tile)
{
  if (tile == MR_TILE_NONE)
    return back;
  if (mr_tile_is_joker (tile))
    return get_inked (look, MR_N_COLORS);
  if (look->tile_style == MR_TILE_STYLE_BOLD)
    return bold[mr_tile_get_color (tile)];
  return get_inked (look, mr_tile_get_color (tile));
}

MrTileColors
mr_palette_get_joker_face (const MrLookValues *look, MrColor color)
{
  return get_inked (look, color);
}

static guint32
dim (const MrLookValues *look, guint32 color)
{
  return mr_color_mix (color, MR_BLACK, look->high_contrast ? 0.6 : look->dark ? 0.42 : 0);
}

guint32
mr_palette_get_felt (const MrLookValues *look)
{
  static const guint32 felts[MR_N_TABLE_COLORS] = { 0x2a7358, 0x2f6390, 0x803445, 0x585e68 };

  return dim (look, felts[look->table_color]);
}

guint32
mr_palette_get_wood (const MrLookValues *look)
{
  return dim (look, 0x80553a);
}

GdkRGBA
mr_color_to_rgba (guint32 color, double alpha)
{
  return (GdkRGBA){ (color >> 16) / 255.F, (color >> 8 & 0xff) / 255.F, (color & 0xff) / 255.F,
                    alpha };
}

guint32
mr_color_mix (guint32 from, guint32 to, double share)
{
  guint32 mixed = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    mixed |= (guint32) ((from >> shift & 0xff) * (1 - share) + (to >> shift & 0xff) * share)
             << shift;
  return mixed;
}
