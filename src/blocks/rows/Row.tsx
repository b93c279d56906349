export { LedgerRow as Row } from '../../web/ui/LedgerRow.tsx';
