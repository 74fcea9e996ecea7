/**
 * MrSetting:
 *
 * One of a plugin's properties, as the editor and rules files see it. The property's nick and blurb
 * are its title and description; an enum value's nick is what files hold, and its name is its title.
 */

#include "config.h"

#include "mr-error.h"
#include "mr-number.h"
#include "mr-plugin-private.h"
#include "mr-text.h"

#include <glib/gi18n-lib.h>

struct _MrSetting
{
  GObject parent_instance;

  GParamSpec *pspec;
  char *domain;
  MrSettingKind kind;
  GVariant *default_value;
  int minimum;
  int maximum;
  char **choices;
  gboolean by_seat;
};

G_DEFINE_FINAL_TYPE (MrSetting, mr_setting, G_TYPE_OBJECT)
G_DEFINE_QUARK (MrSettingLowest, mr_setting_lowest)

static char
fold (char character)
{
  return character == '_' || character == ' ' ? '-' : g_ascii_tolower (character);
}

gboolean
mr_names_match (const char *a, const char *b)
{
  while (*a != '\0' && fold (*a) == fold (*b))
    a++, b++;
  return *a == *b;
}

static void
mr_setting_finalize (GObject *object)
{
  MrSetting *self = MR_SETTING (object);

  g_param_spec_unref (self->pspec);
  g_free (self->domain);
  g_clear_pointer (&self->default_value, g_variant_unref);
  g_strfreev (self->choices);
  G_OBJECT_CLASS (mr_setting_parent_class)->finalize (object);
}

static void
mr_setting_class_init (MrSettingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mr_setting_finalize;
}

static void
mr_setting_init (MrSetting *self)
{
}

static GVariant *
read_number (MrSetting *self, gint64 minimum, gint64 maximum, gint64 value)
{
  self->kind = MR_SETTING_NUMBER;
  self->minimum = MIN (minimum, G_MAXINT);
  self->maximum = MIN (maximum, G_MAXINT);
  return g_variant_new_int32 (MIN (value, G_MAXINT));
}

static GVariant *
read_choice (MrSetting *self, const GParamSpecEnum *pspec)
{
  GEnumClass *choices = pspec->enum_class;

  self->kind = MR_SETTING_CHOICE;
  self->choices = g_new0 (char *, choices->n_values + 1);
  for (guint i = 0; i < choices->n_values; i++)
    self->choices[i] = g_strdup (choices->values[i].value_nick);
  return g_variant_new_string (g_enum_get_value (choices, pspec->default_value)->value_nick);
}

/* Returns the default, or NULL for a type that cannot be a setting. */
static GVariant *
read_declaration (MrSetting *self, GParamSpec *pspec)
{
  if (G_IS_PARAM_SPEC_INT (pspec))
    {
      const GParamSpecInt *number = G_PARAM_SPEC_INT (pspec);

      return read_number (self, number->minimum, number->maximum, number->default_value);
    }
  if (G_IS_PARAM_SPEC_UINT (pspec))
    {
      const GParamSpecUInt *number = G_PARAM_SPEC_UINT (pspec);

      return read_number (self, number->minimum, number->maximum, number->default_value);
    }
  if (G_IS_PARAM_SPEC_ENUM (pspec))
    return read_choice (self, G_PARAM_SPEC_ENUM (pspec));
  if (G_IS_PARAM_SPEC_BOOLEAN (pspec))
    {
      self->kind = MR_SETTING_SWITCH;
      return g_variant_new_boolean (G_PARAM_SPEC_BOOLEAN (pspec)->default_value);
    }
  if (G_IS_PARAM_SPEC_STRING (pspec))
    {
      const char *text = G_PARAM_SPEC_STRING (pspec)->default_value;

      self->kind = MR_SETTING_TEXT;
      return g_variant_new_take_string (g_utf8_make_valid (text != NULL ? text : "", -1));
    }
  return NULL;
}

MrSetting *
mr_setting_new (GParamSpec *pspec, const char *domain, gboolean by_seat)
{
  g_autoptr (MrSetting) self = g_object_new (MR_TYPE_SETTING, NULL);
  GVariant *default_value = read_declaration (self, pspec);

  self->pspec = g_param_spec_ref (pspec);
  self->domain = g_strdup (domain);
  self->by_seat = by_seat;
  if (default_value == NULL)
    return NULL;
  self->default_value = g_variant_ref_sink (default_value);
  return g_steal_pointer (&self);
}

void
mr_setting_apply (MrSetting *self, GObject *rule, GVariant *value)
{
  const char *key = mr_setting_get_key (self);

  if (self->kind == MR_SETTING_NUMBER)
    g_object_set (rule, key, g_variant_get_int32 (value), NULL);
  else if (self->kind == MR_SETTING_SWITCH)
    g_object_set (rule, key, g_variant_get_boolean (value), NULL);
  else if (self->kind == MR_SETTING_TEXT)
    g_object_set (rule, key, g_variant_get_string (value, NULL), NULL);
  else
    g_object_set (rule, key,
                  g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (self->pspec)->enum_class,
                                            g_variant_get_string (value, NULL))
                      ->value,
                  NULL);
}

static const char *
translate (MrSetting *self, const char *text)
{
  return text == NULL || *text == '\0' ? "" : g_dgettext (self->domain, text);
}

const char *
mr_setting_get_key (MrSetting *self)
{
  return g_param_spec_get_name (self->pspec);
}

const char *
mr_setting_get_title (MrSetting *self)
{
  const char *title = translate (self, g_param_spec_get_nick (self->pspec));

  return *title != '\0' ? title : mr_setting_get_key (self);
}

/**
 * mr_setting_get_description:
 * @self: a setting
 *
 * Returns: a translated explanation, which may be empty
 */
const char *
mr_setting_get_description (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);

  return translate (self, g_param_spec_get_blurb (self->pspec));
}

MrSettingKind
mr_setting_get_kind (MrSetting *self)
{
  return self->kind;
}

/**
 * mr_setting_get_default:
 * @self: a setting
 *
 * Returns: (transfer none): its value where rules give none
 */
GVariant *
mr_setting_get_default (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);

  return self->default_value;
}

int
mr_setting_get_minimum (MrSetting *self)
{
  return self->minimum;
}

int
mr_setting_get_maximum (MrSetting *self)
{
  return self->maximum;
}

/**
 * mr_setting_get_choices:
 * @self: a setting
 *
 * Returns: (transfer none) (array zero-terminated=1) (nullable): the values of a choice
 */
const char *const *
mr_setting_get_choices (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);

  return (const char *const *) self->choices;
}

const char *
mr_setting_get_choice_title (MrSetting *self, const char *choice)
{
  g_return_val_if_fail (self->kind == MR_SETTING_CHOICE, choice);

  const GEnumValue *value =
      g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (self->pspec)->enum_class, choice);

  return value != NULL ? translate (self, value->value_name) : choice;
}

/**
 * mr_setting_is_by_seat:
 * @self: a setting
 *
 * Returns: whether each seat may have a value of its own, by `X-Meldrack-By-Seat` in the descriptor
 *
 * Since: 1.1
 */
gboolean
mr_setting_is_by_seat (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), FALSE);

  return self->by_seat;
}

/**
 * mr_setting_get_lowest_positive:
 * @self: a setting
 *
 * Returns: for a number, the lowest value above 0 that it takes; usually 1
 *
 * Since: 1.1
 */
int
mr_setting_get_lowest_positive (MrSetting *self)
{
  g_return_val_if_fail (MR_IS_SETTING (self), 0);

  return MAX (1,
              GPOINTER_TO_INT (g_param_spec_get_qdata (self->pspec, mr_setting_lowest_quark ())));
}

static const char *
find_name (const char *const *names, const char *text)
{
  for (guint i = 0; names[i] != NULL; i++)
    if (mr_names_match (names[i], text))
      return names[i];
  return NULL;
}

static GVariant *
parse_trimmed (MrSetting *self, const char *text)
{
  static const char *const yes[] = { "true", "yes", "on", "1", NULL };
  static const char *const no[] = { "false", "no", "off", "0", NULL };
  guint64 size = 0;

  if (self->kind == MR_SETTING_NUMBER
      && mr_parse_number (text + (*text == '-' || *text == '+'), 0, G_MAXUINT, &size))
    {
      gint64 number = *text == '-' ? -(gint64) size : (gint64) size;

      return number >= self->minimum && number <= self->maximum
                     && (number <= 0 || number >= mr_setting_get_lowest_positive (self))
                 ? g_variant_new_int32 (number)
                 : NULL;
    }
  if (self->kind == MR_SETTING_SWITCH && (find_name (yes, text) || find_name (no, text)))
    return g_variant_new_boolean (find_name (yes, text) != NULL);
  if (self->kind == MR_SETTING_CHOICE && find_name (mr_setting_get_choices (self), text))
    return g_variant_new_string (find_name (mr_setting_get_choices (self), text));
  return NULL;
}

static void
explain_bad_value (MrSetting *self, const char *text, GError **error)
{
  g_autofree char *quoted = mr_excerpt (text, -1);
  g_autofree char *choices = self->choices != NULL ? g_strjoinv (", ", self->choices) : NULL;
  const char *key = mr_setting_get_key (self);

  if (mr_setting_get_lowest_positive (self) > 1)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("“%1$s” must be 0, or a whole number from %2$d to %3$d, not “%4$s”."), key,
                 mr_setting_get_lowest_positive (self), self->maximum, quoted);
  else if (self->kind == MR_SETTING_NUMBER)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("“%1$s” must be a whole number from %2$d to %3$d, not “%4$s”."), key,
                 self->minimum, self->maximum, quoted);
  else if (self->kind == MR_SETTING_SWITCH)
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 /* Translators: "true" and "false" are typed as they are in every language. */
                 _ ("“%1$s” must be true or false, not “%2$s”."), key, quoted);
  else
    g_set_error (error, MR_ERROR, MR_ERROR_RULES,
                 _ ("“%1$s” must be one of %2$s, not “%3$s”. Did you mean “%4$s”?"), key, choices,
                 quoted, mr_find_nearest (text, mr_setting_get_choices (self)));
}

/**
 * mr_setting_parse:
 * @self: a setting
 * @text: a value as a person wrote it
 * @error: return location for an error that says what is allowed
 *
 * Returns: (transfer full): the value, or %NULL
 */
GVariant *
mr_setting_parse (MrSetting *self, const char *text, GError **error)
{
  g_return_val_if_fail (MR_IS_SETTING (self), NULL);
  g_return_val_if_fail (text != NULL, NULL);
  g_return_val_if_fail (error == NULL || *error == NULL, NULL);

  if (self->kind == MR_SETTING_TEXT)
    return g_variant_ref_sink (g_variant_new_take_string (g_utf8_make_valid (text, -1)));

  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  GVariant *value = parse_trimmed (self, trimmed);

  if (value != NULL)
    return g_variant_ref_sink (value);
  explain_bad_value (self, trimmed, error);
  return NULL;
}
