import compat from "eslint-plugin-compat";

export default [{ ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true } }];
