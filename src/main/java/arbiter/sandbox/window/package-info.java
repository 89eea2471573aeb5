/** What runs beside a student's own window, inside the sandbox. Like all that the program can reach, it is not trusted. */
package arbiter.sandbox.window;
