/** Finds a program's faults, each a broken rule, from all its answers. Marks, prices and diagnoses all read that one list. */
package arbiter.grading.ledger;
