/** Works out from the rules what each answer in a case tests, and the other ways to its positions. */
package arbiter.assignment.trials;
