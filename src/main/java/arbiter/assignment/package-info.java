/** Rubrics and cases: reading them, generating them, and working out what each call should give. */
package arbiter.assignment;
