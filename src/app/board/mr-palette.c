#include "mr-palette.h"

typedef struct
{
  guint32 inks[MR_N_COLORS + 1]; /* the last is the joker's */
  guint32 shapes[MR_N_COLORS + 1];
  guint32 orange_edge;
} Inks;

/* An orange that is dark enough to read on ivory is brown, so it is bright, with a dark edge. */
static const Inks dark_inks = {
  { 0xc70f33, 0x0f5cc0, 0x1d1b22, 0xffa00a, 0x7a2fa8 },
  { 0xd81b34, 0x1c71d8, 0x1d1b22, 0xffa00a, 0xf5b400 },
  0x9c4a00,
};

static const Inks darkest_inks = {
  { 0xb3001e, 0x0046b0, 0x000000, 0xffa00a, 0x5e1a8a },
  { 0xb3001e, 0x0046b0, 0x000000, 0xffa00a, 0xffc400 },
  0x3d1d00,
};

static const Inks light_inks = {
  { 0xff7f8a, 0x7dbaff, 0xf6f5f4, 0xffc145, 0xdcaaff },
  { 0xff5c6c, 0x62a9ff, 0xf6f5f4, 0xffc145, 0xffd42a },
};

static const MrTileColors ivory = { 0xfffdf5, 0xf6ebd0, 0xc7b183 };
static const MrTileColors white = { 0xffffff, 0xffffff, 0x9a9996 };
static const MrTileColors slate = { 0x34323c, 0x26242c, 0x111014 };
static const MrTileColors back = { 0xfdf7e6, 0xeadbb6, 0xbfa876, 0xa98540, 0xcfa64e };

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
  colors.edge = index == MR_COLOR_ORANGE ? inks->orange_edge : 0;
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
  return mr_color_deepen (color, look->high_contrast ? 0.62 : look->dark ? 0.3 : 0);
}

guint32
mr_palette_get_felt (const MrLookValues *look)
{
  static const guint32 felts[MR_N_TABLE_COLORS] = { 0x14704f, 0x1c5c94, 0x86263c, 0x4d5562 };

  return dim (look, felts[look->table_color]);
}

guint32
mr_palette_get_wood (const MrLookValues *look)
{
  return dim (look, 0xae612b);
}

GdkRGBA
mr_color_to_rgba (guint32 color, double alpha)
{
  return (GdkRGBA){ (color >> 16) / 255.F, (color >> 8 & 0xff) / 255.F, (color & 0xff) / 255.F,
                    alpha };
}

guint32
mr_color_deepen (guint32 color, double share)
{
  return mr_color_mix (color, 0x04060c, share);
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
