// The catalogues that Stone Game IV's table needs, by path.
export default import.meta.glob(
  "./{errors,moves,panels,pictures,settings,shell,stage,table}.json",
  { eager: true, import: "default" },
);
