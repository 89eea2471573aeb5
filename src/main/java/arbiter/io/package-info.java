/** Plumbing that several features share: text, files, spreadsheets and messages. */
package arbiter.io;
