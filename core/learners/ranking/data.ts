import * as z from "zod";

export const tableauDataSchema = z.unknown();

export type TableauData = z.output<typeof tableauDataSchema>;
