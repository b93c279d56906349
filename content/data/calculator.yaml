# The payback calculator: see docs/calculator.md. A line that is left out takes its default.
# A word in {curly brackets} is filled in by the site. Keep it, and quote a text that starts with one.
summary: The payback calculator works out the ROI of a project from your own figures, and shows how many months it takes to pay for itself, or that it never will.

# The worked example of articles/AIRoi2024.mdx. If you change one, change the other.
example:
  currency: INR
  hours: 180
  hourCost: 250
  mistakes: 20
  mistakeCost: 900
  running: 21000
  oneOff: 420000
  slowStart: false

limits:
  aim: 18
  tooLong: 36

form:
  title: Payback calculator
  example: An example, not a quotation
  own: Your figures, not a quotation
  hours: Hours saved a month
  hourCost: Cost of an hour
  mistakes: Mistakes avoided a month
  mistakeCost: Cost of a mistake
  running: Running cost a month
  oneOff: One-off cost
  slowStart: "Slow start: no benefit in month one, half in month two"
  currency: Currency of your figures
  notConverted: Nothing is converted. Enter every amount in this currency.
  clear: Clear
  restore: Show the example
  noScript: Trying your own figures needs JavaScript. On paper, divide the one-off cost by the net monthly benefit.

faults:
  unreadable: Write one number, such as 250 or 1,50,000.
  negative: Write zero or more, with no minus sign.
  tooLarge: The most that this box takes is {largest}.
  otherCurrency: This sum is in {currency}, and nothing is converted.

verdicts:
  atOnce:
    title: Worth a trial
    text: It saves more than it costs from the first month, and there is no one-off cost to recover.
  good:
    title: Worth a trial
    text: The money comes back in month {month}, within the aim of {aim} months. Check that the saved hours will really be put to use.
  slow:
    title: Think twice
    text: The money comes back in month {month}, later than the aim of {aim} months. Look for a cheaper way or a bigger job first.
  tooSlow:
    title: Do not buy
    text: At {tooLong} months or more, the work may well change before the money comes back. Choose a different job.
  never:
    title: Do not buy
    text: It saves no more than it costs to run, so the money never comes back.
  noBenefit:
    title: Add the savings
    text: Enter the hours saved and the cost of an hour, or the mistakes avoided and the cost of one.
  noCost:
    title: Add the costs
    text: Enter the running cost, the one-off cost or both. Count your own staff’s time too.
  fault:
    title: Check a figure
    text: Correct the marked figure to see the result.

result:
  payback: Payback
  months: "{count} months"
  oneMonth: 1 month
  atOnce: At once
  overTenYears: 10+ years
  never: Never
  net: Net monthly benefit
  lowest: Lowest point
  noLowest: Keeps falling
  roi: Return after {count} months
  curve: "Position after {count} months: {amount}"
  breakEven: Month {month}
  table: The curve in figures
  month: Month
  position: Position
  method: The position is the benefit so far less the cost so far. Payback is rounded up to a tenth of a month. An empty box counts as zero.

sharing:
  send: Send with an enquiry
  subject: Payback on a project
  copy: Copy link
  copied: Link copied. Anyone who has it can see these figures.
  copyByHand: Copy this link. Anyone who has it can see these figures.
