export { LedgerRows as Rows } from '../../web/ui/LedgerRow.tsx';
