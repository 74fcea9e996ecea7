/* Branch and bound over the dual simplex method, with the basis's inverse kept whole: there are
 * few rows. Each row has a variable for its sum, so that every equation reads "terms - sum = 0".
 *
 * Rounding cannot make an answer wrong. A solution is checked in whole numbers, and a branch is
 * dropped only when some mix of the rows is seen to be out of reach, whichever mix that is. */

#include "mr-programme.h"

#include <math.h>
#include <string.h>

#define FEASIBLE 1e-6
#define SMALLEST_PIVOT 1e-7
#define COST_TOLERANCE 1e-9
#define NEGLIGIBLE 1e-11
#define WHOLE 1e-4
#define PIVOTS_BETWEEN_INVERSIONS 500
#define OPERATIONS_PER_STEP 512

typedef struct
{
  gint16 row;
  gint16 factor;
} Term;

typedef struct
{
  double cost;
  guint first_term;
  guint n_terms;
  gint16 highest;
  MrBranchOrder order;
} Variable;

/* A term as its row has it. These are the bulk of a large programme. */
typedef struct __attribute__ ((packed))
{
  guint variable;
  gint16 factor;
} RowTerm;

/* Each is the way in which a variable there can move. */
typedef enum
{
  AT_HIGHEST = -1,
  BASIC,
  AT_LOWEST,
} Place;

typedef struct
{
  gint16 lowest;
  gint16 highest;
  gint8 place;
} Range;

/* All that a branch changes. Its arrays follow it in one block, so one copy saves it. */
typedef struct
{
  guint pivots; /* since the inverse was made afresh */
  double *inverse;
  double *values; /* of the basic variables */
  double *reduced_costs;
  guint *basis;
  Range *ranges;
} Node;

struct _MrProgramme
{
  MrEffort *effort;
  GArray *variables; /* those for the rows' sums come last */
  Term *terms;       /* a GArray would double, which wastes megabytes */
  GArray *rows;      /* of Range */
  guint n_rows;
  guint n_variables;
  guint n_terms;
  guint room_for_terms;
  guint first_sum;
  int bounded_row;
  gboolean has_empty_row;
  RowTerm *row_terms;
  guint *row_starts;

  gsize node_size;
  GPtrArray *nodes; /* by depth; the first holds what is true for good */
  double *along_row;
  double *along_column;
  guint *candidates;
  int *trial;
  int *solution;
};

MrProgramme *
mr_programme_new (MrEffort *effort)
{
  MrProgramme *self = g_new0 (MrProgramme, 1);

  self->effort = effort;
  self->variables = g_array_sized_new (FALSE, FALSE, sizeof (Variable), 512);
  self->rows = g_array_new (FALSE, FALSE, sizeof (Range));
  self->nodes = g_ptr_array_new_with_free_func (g_free);
  return self;
}

void
mr_programme_free (MrProgramme *self)
{
  g_array_unref (self->variables);
  g_free (self->terms);
  g_array_unref (self->rows);
  g_ptr_array_unref (self->nodes);
  g_free (self->row_terms);
  g_free (self->row_starts);
  g_free (self->along_row);
  g_free (self->along_column);
  g_free (self->candidates);
  g_free (self->trial);
  g_free (self->solution);
  g_free (self);
}

static inline Variable *
get_variable (const MrProgramme *self, guint index)
{
  return &g_array_index (self->variables, Variable, index);
}

static inline Term *
get_terms (const MrProgramme *self, const Variable *variable)
{
  return self->terms + variable->first_term;
}

int
mr_programme_add_row (MrProgramme *self, int lowest, int highest)
{
  Range range = { (gint16) lowest, (gint16) highest, BASIC };

  self->has_empty_row |= lowest > highest;
  g_array_append_val (self->rows, range);
  return (int) self->n_rows++;
}

guint
mr_programme_add_variable (MrProgramme *self, guint highest, double cost, MrBranchOrder order)
{
  /* Costs that all differ a little keep the method from going round in circles. */
  double nudge = (self->n_variables * 2654435761U >> 16) / 65536.0;
  Variable variable = { cost + 0.02 * nudge, self->n_terms, 0, (gint16) highest, order };

  g_array_append_val (self->variables, variable);
  return self->n_variables++;
}

void
mr_programme_add_term (MrProgramme *self, int row, int factor)
{
  if (row == MR_NO_ROW || factor == 0)
    return;
  if (self->n_terms == self->room_for_terms)
    {
      self->room_for_terms += self->n_terms / 8 + 4096;
      self->terms = g_renew (Term, self->terms, self->room_for_terms);
    }
  self->terms[self->n_terms++] = (Term){ (gint16) row, (gint16) factor };
  get_variable (self, self->n_variables - 1)->n_terms++;
}

static inline double
multiply (const MrProgramme *self, const double *by_row, guint index)
{
  const Variable *variable = get_variable (self, index);
  const Term *terms = get_terms (self, variable);
  double sum = 0;

  for (guint i = 0; i < variable->n_terms; i++)
    sum += by_row[terms[i].row] * terms[i].factor;
  return sum;
}

static inline double *
get_inverse_row (const MrProgramme *self, const Node *node, guint row)
{
  return node->inverse + (gsize) row * self->n_rows;
}

static inline int
get_resting_value (Range range)
{
  return range.place == AT_HIGHEST ? range.highest : range.lowest;
}

static void
subtract_multiple (double *restrict from, const double *restrict other, double factor, guint len)
{
  for (guint i = 0; i < len; i++)
    from[i] -= factor * other[i];
}

static Node *
get_node (MrProgramme *self, guint depth)
{
  if (depth == self->nodes->len)
    {
      Node *node = g_malloc (sizeof (Node) + self->node_size);

      node->inverse = (double *) (node + 1);
      node->values = get_inverse_row (self, node, self->n_rows);
      node->reduced_costs = node->values + self->n_rows;
      node->basis = (guint *) (node->reduced_costs + self->n_variables);
      node->ranges = (Range *) (node->basis + self->n_rows);
      g_ptr_array_add (self->nodes, node);
    }
  return self->nodes->pdata[depth];
}

static Node *
copy_node (MrProgramme *self, guint depth)
{
  const Node *node = get_node (self, depth);
  Node *copy = get_node (self, depth + 1);

  copy->pivots = node->pivots;
  memcpy (copy->inverse, node->inverse, self->node_size);
  return copy;
}

/* How each basic variable falls as variable @index rises. */
static void
load_column (MrProgramme *self, const Node *node, guint index)
{
  for (guint row = 0; row < self->n_rows; row++)
    self->along_column[row] = multiply (self, get_inverse_row (self, node, row), index);
}

/* Each variable's factor in a @mix of the rows. */
static void
load_row (MrProgramme *self, const double *mix)
{
  double *along_row = memset (self->along_row, 0, sizeof (double) * self->n_variables);

  for (guint row = 0; row < self->n_rows; row++)
    {
      const RowTerm *end = self->row_terms + self->row_starts[row + 1];
      double share = mix[row];

      if (fabs (share) > NEGLIGIBLE)
        for (const RowTerm *term = self->row_terms + self->row_starts[row]; term < end; term++)
          along_row[term->variable] += share * term->factor;
    }
}

/* Makes the loaded variable, @index, the basic one of @row. */
static void
exchange (MrProgramme *self, Node *node, guint row, guint index)
{
  double *pivot_row = get_inverse_row (self, node, row);
  double scale = 1 / self->along_column[row];

  for (guint i = 0; i < self->n_rows; i++)
    pivot_row[i] *= scale;
  for (guint other = 0; other < self->n_rows; other++)
    if (other != row && fabs (self->along_column[other]) > NEGLIGIBLE)
      subtract_multiple (get_inverse_row (self, node, other), pivot_row, self->along_column[other],
                         self->n_rows);
  node->basis[row] = index;
  node->ranges[index].place = BASIC;
}

static void
invert_basis (MrProgramme *self, Node *node)
{
  memset (node->inverse, 0, sizeof (double) * self->n_rows * self->n_rows);
  for (guint row = 0; row < self->n_rows; row++)
    {
      get_inverse_row (self, node, row)[row] = -1;
      node->basis[row] = self->first_sum + row;
    }
  for (guint index = 0; index < self->first_sum; index++)
    if (node->ranges[index].place == BASIC)
      {
        double largest = SMALLEST_PIVOT;
        int chosen = MR_NO_ROW;

        load_column (self, node, index);
        for (guint row = 0; row < self->n_rows; row++)
          if (node->ranges[node->basis[row]].place != BASIC
              && fabs (self->along_column[row]) > largest)
            {
              largest = fabs (self->along_column[row]);
              chosen = (int) row;
            }
        if (chosen == MR_NO_ROW)
          node->ranges[index].place = AT_LOWEST;
        else
          exchange (self, node, chosen, index);
      }
  for (guint row = 0; row < self->n_rows; row++)
    node->ranges[node->basis[row]].place = BASIC;
}

/* Works out all the numbers again from which variables are basic. */
static void
refresh (MrProgramme *self, Node *node)
{
  double *prices = self->along_column;

  invert_basis (self, node);
  memset (prices, 0, sizeof (double) * self->n_rows);
  for (guint row = 0; row < self->n_rows; row++)
    subtract_multiple (prices, get_inverse_row (self, node, row),
                       -get_variable (self, node->basis[row])->cost, self->n_rows);
  load_row (self, prices);
  for (guint index = 0; index < self->n_variables; index++)
    node->reduced_costs[index] = get_variable (self, index)->cost - self->along_row[index];

  memset (node->values, 0, sizeof (double) * self->n_rows);
  for (guint index = 0; index < self->n_variables; index++)
    if (node->ranges[index].place != BASIC && get_resting_value (node->ranges[index]) != 0)
      {
        load_column (self, node, index);
        subtract_multiple (node->values, self->along_column,
                           get_resting_value (node->ranges[index]), self->n_rows);
      }
  node->pivots = 0;
}

static void
list_terms_by_row (MrProgramme *self)
{
  self->row_terms = g_new (RowTerm, self->n_terms);
  self->row_starts = g_new0 (guint, self->n_rows + 1);
  for (guint i = 0; i < self->n_terms; i++)
    self->row_starts[self->terms[i].row]++;
  for (guint row = 0; row < self->n_rows; row++)
    self->row_starts[row + 1] += self->row_starts[row];
  for (guint index = self->n_variables; index-- > 0;)
    {
      const Variable *variable = get_variable (self, index);
      const Term *terms = get_terms (self, variable);

      for (guint i = 0; i < variable->n_terms; i++)
        self->row_terms[--self->row_starts[terms[i].row]] = (RowTerm){ index, terms[i].factor };
    }
}

static Node *
get_root (MrProgramme *self)
{
  if (self->nodes->len > 0)
    return get_node (self, 0);

  self->first_sum = self->n_variables;
  for (guint row = 0; row < self->n_rows; row++)
    {
      get_variable (self, mr_programme_add_variable (self, 0, 0, MR_BRANCH_LAST))->cost = 0;
      mr_programme_add_term (self, (int) row, -1);
    }
  list_terms_by_row (self);
  self->node_size = sizeof (double) * ((self->n_rows + 1) * self->n_rows + self->n_variables)
                    + sizeof (guint) * self->n_rows + sizeof (Range) * self->n_variables;
  self->along_row = g_new (double, self->n_variables);
  self->along_column = g_new (double, self->n_rows);
  self->candidates = g_new (guint, self->n_variables);
  self->trial = g_new (int, self->n_variables);
  self->solution = g_new0 (int, self->n_variables);

  Node *root = get_node (self, 0);

  for (guint index = 0; index < self->first_sum; index++)
    root->ranges[index] = (Range){ 0, get_variable (self, index)->highest, AT_LOWEST };
  memcpy (root->ranges + self->first_sum, self->rows->data, sizeof (Range) * self->n_rows);
  refresh (self, root);
  return root;
}

/* Returns FALSE if nothing is left of the variable's range. */
static gboolean
narrow (MrProgramme *self, Node *node, guint index, int lowest, int highest)
{
  Range *range = &node->ranges[index];
  int before = get_resting_value (*range);

  if (lowest > range->highest || highest < range->lowest)
    return FALSE;
  range->lowest = (gint16) MAX (range->lowest, lowest);
  range->highest = (gint16) MIN (range->highest, highest);
  if (range->place != BASIC && get_resting_value (*range) != before)
    {
      load_column (self, node, index);
      subtract_multiple (node->values, self->along_column, get_resting_value (*range) - before,
                         self->n_rows);
    }
  return TRUE;
}

/* The row whose basic variable is furthest out of its range, by the steepest edge. */
static int
choose_row (const MrProgramme *self, const Node *node)
{
  int chosen = MR_NO_ROW;
  double steepest = 0;

  for (guint row = 0; row < self->n_rows; row++)
    {
      Range range = node->ranges[node->basis[row]];
      double excess = MAX (range.lowest - node->values[row], node->values[row] - range.highest);
      const double *mix = get_inverse_row (self, node, row);
      double length = 0;

      if (excess <= FEASIBLE)
        continue;
      for (guint i = 0; i < self->n_rows; i++)
        length += mix[i] * mix[i];
      if (excess * excess > steepest * length)
        {
          steepest = excess * excess / length;
          chosen = (int) row;
        }
    }
  return chosen;
}

/* Of the variables that can move @row's basic one in @direction, that which costs least, or nearly
 * so with a larger pivot. Returns -1 if there is none. */
static int
choose_variable (MrProgramme *self, const Node *node, guint row, int direction)
{
  double bound = HUGE_VAL;
  double largest = 0;
  guint n_candidates = 0;
  int chosen = -1;

  load_row (self, get_inverse_row (self, node, row));
  for (guint index = 0; index < self->n_variables; index++)
    {
      Range range = node->ranges[index];
      int freedom = range.place * (range.lowest != range.highest);
      double pull = self->along_row[index] * (-direction * freedom);

      /* One branch that is seldom taken is quicker than two. */
      if ((pull > SMALLEST_PIVOT) & (fabs (node->reduced_costs[index]) <= bound * pull))
        {
          bound = MIN (bound, (fabs (node->reduced_costs[index]) + COST_TOLERANCE) / pull);
          self->candidates[n_candidates++] = index;
        }
    }
  for (guint i = 0; i < n_candidates; i++)
    {
      guint index = self->candidates[i];
      double pull = fabs (self->along_row[index]);

      if (pull > largest && fabs (node->reduced_costs[index]) <= bound * pull)
        {
          largest = pull;
          chosen = (int) index;
        }
    }
  return chosen;
}

/* Whether no values in their ranges can bring the loaded mix of the equations to zero. */
static gboolean
is_out_of_reach (const MrProgramme *self, const Node *node)
{
  double least = 0;
  double most = 0;

  for (guint index = 0; index < self->n_variables; index++)
    {
      double factor = self->along_row[index];
      Range range = node->ranges[index];

      least += factor * (factor > 0 ? range.lowest : range.highest);
      most += factor * (factor > 0 ? range.highest : range.lowest);
    }
  return least > FEASIBLE / 2 || most < -FEASIBLE / 2;
}

static void
pivot (MrProgramme *self, Node *node, guint row, guint entering, Place rest)
{
  guint leaving = node->basis[row];
  double price = node->reduced_costs[entering] / self->along_row[entering];

  subtract_multiple (node->reduced_costs, self->along_row, price, self->n_variables);
  node->reduced_costs[leaving] = -price;
  node->ranges[leaving].place = rest;
  load_column (self, node, entering);

  double step =
      (node->values[row] - get_resting_value (node->ranges[leaving])) / self->along_column[row];

  subtract_multiple (node->values, self->along_column, step, self->n_rows);
  node->values[row] = get_resting_value (node->ranges[entering]) + step;
  exchange (self, node, row, entering);
  node->pivots++;
}

/* Rounding has crept in. If even fresh numbers do not add up, the search ends with no proof. */
static void
recover (MrProgramme *self, Node *node)
{
  self->effort->stopped |= node->pivots == 0;
  refresh (self, node);
}

/* Brings every variable into its range, whole or not. Returns FALSE if that cannot be done. */
static gboolean
relax (MrProgramme *self, Node *node)
{
  guint steps = 1 + (self->n_terms + self->n_rows * self->n_rows / 2) / OPERATIONS_PER_STEP;

  while (mr_effort_spend (self->effort, steps))
    {
      if (node->pivots >= PIVOTS_BETWEEN_INVERSIONS)
        refresh (self, node);

      int row = choose_row (self, node);

      if (row == MR_NO_ROW)
        return TRUE;

      gboolean too_low = node->values[row] < node->ranges[node->basis[row]].lowest;
      int entering = choose_variable (self, node, row, too_low ? 1 : -1);

      if (entering >= 0)
        pivot (self, node, row, entering, too_low ? AT_LOWEST : AT_HIGHEST);
      else if (is_out_of_reach (self, node))
        return FALSE;
      else
        recover (self, node);
    }
  return FALSE;
}

static MrBranchOrder
get_order (const MrProgramme *self, guint index)
{
  const Variable *variable = get_variable (self, index);

  for (guint i = 0; i < variable->n_terms; i++)
    if (get_terms (self, variable)[i].row == self->bounded_row)
      return MAX (variable->order, MR_BRANCH_SOON);
  return variable->order;
}

/* The row of the variable to branch on, or MR_NO_ROW if all are whole. */
static int
choose_branch (const MrProgramme *self, const Node *node)
{
  int chosen = MR_NO_ROW;
  double best = 0;

  for (guint row = 0; row < self->n_rows; row++)
    {
      double part = node->values[row] - floor (node->values[row]);

      if (node->basis[row] >= self->first_sum || part < WHOLE || part > 1 - WHOLE)
        continue;

      MrBranchOrder order = get_order (self, node->basis[row]);
      double cost = order == MR_BRANCH_SOON ? get_variable (self, node->basis[row])->cost : 0;
      double merit = (double) order * MR_UNBOUNDED + cost + MIN (part, 1 - part);

      if (merit > best)
        {
          best = merit;
          chosen = (int) row;
        }
    }
  return chosen;
}

static gboolean
take_solution (MrProgramme *self, const Node *node)
{
  int *sums = self->trial + self->first_sum;

  for (guint index = 0; index < self->n_variables; index++)
    self->trial[index] = get_resting_value (node->ranges[index]);
  for (guint row = 0; row < self->n_rows; row++)
    self->trial[node->basis[row]] = (int) lround (node->values[row]);

  memset (sums, 0, sizeof (int) * self->n_rows);
  for (guint index = 0; index < self->first_sum; index++)
    {
      const Variable *variable = get_variable (self, index);
      const Term *terms = get_terms (self, variable);

      for (guint i = 0; self->trial[index] != 0 && i < variable->n_terms; i++)
        sums[terms[i].row] += terms[i].factor * self->trial[index];
    }
  for (guint index = 0; index < self->n_variables; index++)
    if (self->trial[index] < node->ranges[index].lowest
        || self->trial[index] > node->ranges[index].highest)
      return FALSE;
  memcpy (self->solution, self->trial, sizeof (int) * self->n_variables);
  return TRUE;
}

/* The likelier side of each branch goes one deeper, and the other carries on in this node. */
static gboolean
branch (MrProgramme *self, guint depth)
{
  Node *node = get_node (self, depth);

  while (relax (self, node))
    {
      int row = choose_branch (self, node);

      if (row == MR_NO_ROW)
        {
          if (take_solution (self, node))
            return TRUE;
          recover (self, node);
          continue;
        }

      guint index = node->basis[row];
      int below = (int) floor (node->values[row]);
      gboolean up = get_order (self, index) < MR_BRANCH_SOON || node->values[row] - below > 0.5;
      Node *likelier = copy_node (self, depth);

      narrow (self, up ? likelier : node, index, below + 1, MR_UNBOUNDED);
      narrow (self, up ? node : likelier, index, 0, below);
      if (branch (self, depth + 1))
        return TRUE;
    }
  return FALSE;
}

void
mr_programme_narrow (MrProgramme *self, int row, int lowest, int highest)
{
  Node *root = get_root (self);

  narrow (self, root, self->first_sum + row, lowest, highest);
}

gboolean
mr_programme_solve (MrProgramme *self, int row, int highest)
{
  Node *root = get_root (self);
  guint sum = self->first_sum + row;

  self->bounded_row = row;
  return !self->has_empty_row && highest >= root->ranges[sum].lowest && relax (self, root)
         && narrow (self, copy_node (self, 0), sum, -MR_UNBOUNDED, highest) && branch (self, 1);
}

guint
mr_programme_get_value (const MrProgramme *self, guint variable)
{
  return self->solution[variable];
}
