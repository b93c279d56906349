# Translated by a model. Delete this line once a native speaker has read it.
# Teaches the advisor and the site search to read Hindi, by putting each word into English.
# Give one spelling, in Devanagari. Other spellings, Latin letters, the endings below and most English loan
# words need no entry. Add a spelling in Latin letters only where it is misread.
glossary:
  # Before the colon: English words. After it: what visitors type, with commas between.
  # A phrase also holds for the synonyms of its words. "… word" closes a clause, and "word …" opens one.
  words:
    # Who and what. The advisor puts these back into English order.
    you: आप, आपको, आपने, तुम, तुम्हें, तुमने, aap, ap, aapko, tum, आप लोग
    your: आपका, आपकी, आपके, तुम्हारा, तुम्हारी, तुम्हारे, aapka, aapki, aapke, apka, apki, apke
    with you: आपसे, तुमसे
    we: हम, हमें, हमको, हमने, हमसे, hum, ham, hame, hume, humko, हम लोग
    our: हमारा, हमारी, हमारे, अपना, अपनी, अपने, hamara, hamari, hamare, humara, apna, apne, apni
    i: मैं, मुझे, मुझको, मैंने, मुझसे, mujhe, muje, main …
    my: मेरा, मेरी, मेरे, mera, meri, mere
    it: यह, ये, वह, वो, इसका, इसकी, इसके, इसे, इसको, इसमें, इससे, उसका, उसकी, उसके, उसे, उसको, उसमें, उससे, इनका, उनका, उनकी, yeh, ye, woh, wo, iska, iski, isme, uska, uski, usme
    what: क्या, kya, kia, क्या क्या
    what is: क्या है, क्या है …, क्या होता है
    which: कौनसा, कौनसी, कौनसे, किस, किन, कौन सा, कौन कौन सा, कौन कौन से, कौन से, किन किन, konsa, kaunsa
    who: कौन, किसका, किसकी, किसके, किसे, किसको, किसने, किससे, kaun, kon
    where: कहाँ, कहां, कहा, किधर, kahan, kaha, kidhar
    when: कब, kab
    why: क्यों, क्यूँ, किसलिए, kyon, kyu, kyun, kyo
    how: कैसे, कैसा, कैसी, kaise, kese, किस तरह
    how much: कितना, कितनी, कितने, kitna, kitni, kitne
    does: क्या …, … है क्या, … हो क्या, … सकता क्या, … होगा क्या
    is: है, हैं, हूँ, था, थी, थे, hai, hain, he, h, hu, hoon
    can: सकता, सकती, सकते, सकेगा, सकेंगे, सकूँ, पाएगा, पाएंगे, संभव, मुमकिन, sakta, sakte, sakti
    do: हो, होगा, होगी, होंगे, ho, hoga, hogi
    not: नहीं, नही, न, मत, nahi, nahin, nhi, nai
    and: और, तथा, एवं, aur, फिर
    or: या, अथवा, ya
    if: अगर, यदि, agar
    then: तो, to, toh
    without: बिना, bina
    sort: सा, सी, तरह, sa, si
    what if: … तो, … तो क्या, … तो क्या होगा
    any: कोई, कुछ, किसी, koi, kuch, kuchh
    need: चाहिए, चाहिये, ज़रूरत, ज़रूरी, आवश्यकता, चाहता, चाहते, चाहती, chahiye, chaiye, chahie
    only: सिर्फ़, केवल, बस, sirf
    all: सब, सभी, सारा, सारे, सारी
    other: दूसरा, दूसरे, दूसरी, अन्य, बाकी
    own: ख़ुद, khud
    one: एक, ek
    two: दोनों
    three: तीन, तीनों, teen
    four: चार
    five: पाँच
    ten: दस

    # Prices and paying
    price: क़ीमत, दाम, भाव, दर, मूल्य, kimat, keemat, daam, dam, प्राइस, प्राईस, प्रायसिंग, प्राइसिंग, रेट
    cost: ख़र्च, ख़र्चा, लागत, kharcha, kharch, कॉस्ट
    how much cost: कितने पैसे, पैसे कितने, कितने रुपये
    fee: शुल्क, फी, फीस, फ़ीस
    charge: लोगे, चार्ज, चार्जेस, चार्जेज़
    money: पैसा, पैसे, रक़म, राशि, paisa, paise
    rupees: रुपया, रुपये, रुपए, रु, rupaye
    dollars: डॉलर
    lakh: लाख
    thousand: हज़ार
    currency: मुद्रा, क़ीमत डॉलर में, क़ीमत रुपये में, करन्सी, करेंसी
    budget: बजेट, बजट
    expensive: महँगा, महंगी, mehnga, mehenga
    cheap: सस्ता, किफ़ायती, sasta
    most: सबसे, sabse
    cheapest: सबसे सस्ता, सबसे कम क़ीमत, सबसे कम ख़र्च, कम से कम क़ीमत, कम से कम ख़र्च
    minimum: न्यूनतम, कम से कम
    a quotation: कोटेशन, कोट
    estimate: अंदाज़ा, अनुमान
    total: कुल, टोटल
    plan: योजना, प्लॅन, प्लान, प्लैन
    package: पॅकेज, पैकेज
    starter: स्टार्टर
    professional: प्रोफेशनल, प्रो
    enterprise: एंटरप्राइझ, एंटरप्राइज़, एन्टरप्राईज
    monthly: मासिक, हर महीने, प्रति माह, प्रतिमाह, मंथली
    annual: सालाना, वार्षिक, हर साल, पूरे साल, सालभर, एक साथ साल, साल का पैसा, ॲन्युअल, इयरली
    discount: छूट, रियायत, chhoot, chut, डिस्काउंट, ऑफर
    free: मुफ़्त, निःशुल्क, muft, फ्री
    trial: ट्रायल
    try before: आज़माना, आज़मा, पहले इस्तेमाल, पहले ट्राई
    refund: पैसे वापस, वापस पैसे, पैसे वापसी, रिफंड
    back: वापस, वापसी, लौटाना, wapas, vapis
    cancel: रद्द, सब्सक्रिप्शन बंद, प्लान बंद, कभी बंद, बीच में बंद, सेवा बंद, कॅन्सल, कैंसल, कैंसिल
    anytime: कभी, kabhi
    midway: बीच, beech
    leave: छोड़ना, छोड़
    stop: रोकना, रुकना
    close: बंद, band
    stops working: बंद पड़, ख़राबी, ठप, बिगड़, सिस्टम बंद, सिस्टम ख़राब
    down: पड़, डाउन
    instalments: किस्त, किश्त, चरण, kist, kisht, ईएमआय, ईएमआई
    advance: पेशगी, अग्रिम, बयाना, ॲडव्हान्स, एडवांस
    pay: भुगतान, चुकाना, भरना
    payment: पेमेंट
    hidden: छुपा, छिपा, छिपे, हिडन
    extra: अतिरिक्त, अलग से, ऊपर से, एक्स्ट्रा
    tax: टॅक्स, टैक्स
    gst: जीएसटी
    included: शामिल, समेत, सहित
    what is included: क्या मिलता, क्या क्या मिलता, क्या मिलेगा
    get: मिलना, मिलता, मिलेगा, मिलेगी, मिलेंगे, milega, milta
    licence: लायसन्स, लाइसेंस
    contract: अनुबंध, क़रार, कॉन्ट्रॅक्ट, कॉन्ट्रैक्ट
    lock in: बंधन
    guarantee: गॅरंटी, गारंटी
    save: बचत, बचेगा, बचेंगे, बचाना
    benefit: फ़ायदा, लाभ, fayda
    payback: वसूल, ख़र्च वसूल, पैसा वसूल, लागत निकलना, लागत वापस, लागत निकल, लागत कितने समय में निकल, ख़र्च निकल, पैसा निकल
    investment: निवेश
    profit: मुनाफ़ा
    loss: नुक़सान, घाटा
    buy: ख़रीदना
    separately: अकेला, अकेले
    difference: फ़र्क़, अंतर, फ़रक, fark, farak, antar
    different: अलग, alag
    compare: तुलना, मुक़ाबला
    better: बेहतर, behtar
    good: अच्छा, अच्छी, बढ़िया, accha, acha, बेस्ट
    right: सही, उचित
    choose: चुनना, चुनें, चुनूँ
    suitable: उपयोगी, उपयुक्त, लायक़

    # Time
    time: समय, वक़्त, samay, waqt, टाइम, टाईम
    duration: अवधि
    day: दिन, din
    week: हफ़्ता, हफ़्ते, सप्ताह
    month: महीना, महीने, माह
    year: साल, वर्ष
    hours: घंटा, घंटे
    how long: कितना समय, समय कितना, कितने दिन, कितने हफ़्ते, कितने महीने, कितने दिन में, कितने समय में, कितने हफ़्ते में, कितने महीने में, कितनी जल्दी, कितनी देर, कितनी देर में, कब तक
    how many years: कितने साल, कितने साल से, कितने साल का
    since when: कब से
    how many hours: कितने घंटे
    soon: जल्दी, तुरंत, फ़ौरन
    urgently: अर्जंट
    late: देर, देरी
    before: पहले, pehle, pahle
    first: पहला, पहली
    daily: रोज़, रोज़ाना
    today: आज, aaj
    tomorrow: कल, kal
    night: रात, raat
    saturday: शनिवार
    sunday: रविवार, इतवार
    holiday: छुट्टी
    open: खुला, खुलता, खुले, खुलना
    office hours: ऑफ़िस समय, काम का समय, ऑफ़िस कितने बजे, ऑफ़िस कब खुलता, ऑफ़िस कब बंद, कितने बजे, कितने बजे तक, खुलने का समय
    oclock: बजे
    open on saturday: शनिवार को काम, शनिवार को चालू
    open on sunday: रविवार को काम, रविवार को चालू
    start: शुरू, शुरुआत, चालू, shuru, स्टार्ट
    how do we get started: शुरू कैसे, कैसे शुरू
    where to start: शुरू कहाँ से, कहाँ से शुरू
    ready: तैयार
    complete: पूरा, पूरी, पूरे
    next: आगे, अगला

    # The company
    office: दफ़्तर, कार्यालय, ऑफिस, ओफिस, हाफिस
    address: ठिकाना, आपका पता, ऑफ़िस का पता, पता क्या, पता बताइए, पता भेजो, ॲड्रेस, एड्रेस
    know: पता, मालूम, जानना
    location: जगह, स्थान
    branch: शाखा, ब्रांच
    city: शहर, गाँव
    country: देश
    abroad: विदेश, भारत के बाहर, भारत से बाहर
    india: भारत, हिंदुस्तान, इंडिया
    pune: पुणे, पूना
    mumbai: बंबई, मुंबई
    delhi: दिल्ली
    nashik: नाशिक, नासिक
    nagpur: नागपूर
    another city: इंदौर, जयपुर, लखनऊ, भोपाल, कानपुर, पटना, सूरत, नोएडा, गुड़गाँव, बंगलोर, हैदराबाद, अहमदाबाद, चेन्नई
    dubai: दुबई
    usa: अमेरिका
    contact: संपर्क, sampark, कॉन्टॅक्ट
    how to contact: संपर्क कैसे, कैसे संपर्क, आपसे संपर्क कैसे
    phone: फोन
    mobile: मोबाईल, मोबाइल
    number: नंबर
    email: ईमेल, इमेल, मेल, ई मेल
    call: कॉल
    call me: मुझे फ़ोन करो, मुझे कॉल करो
    speak: बोलना, बोलता, बात, baat, bat
    live agent: इंसान से बात, किसी से बात, टीम से बात, आपसे बात, इंसान बात
    meet: मुलाक़ात, मिलने
    demo: डेमो
    person: इंसान, आदमी, व्यक्ति, बंदा, insaan
    people: लोग, log
    how many people: कितने लोग, कितने कर्मचारी
    how many clients: कितने क्लाइंट, कितने ग्राहक
    how many projects: कितने प्रोजेक्ट
    how big: कितनी बड़ी
    team: टीम
    company: कंपनी
    founder: संस्थापक, कंपनी का मालिक
    founded: स्थापना, कंपनी कब शुरू
    owner: मालिक
    ownership: मालिकाना, हक़, अधिकार, स्वामित्व, डेटा का मालिक, कोड का मालिक
    experience: अनुभव, तजुर्बा
    what do you do: … आप क्या करते हैं, … आप क्या करते हो, … आप लोग क्या करते हो, … आप लोग क्या करते हैं, … आप क्या क्या करते हैं, … आप क्या काम करते हैं, … आप क्या काम करते हो, … आपकी कंपनी क्या करती है
    services: सेवा, सेवाएँ, सेवाएं, सर्व्हिस, सर्विस, सर्विसेज़
    products: उत्पाद, प्रॉडक्ट, प्रोडक्ट
    clients: क्लायंट, क्लाइंट
    example: उदाहरण, मिसाल, नमूना
    previous work: पिछला काम, पुराना काम, पहले का काम, पहले क्या काम
    previous: पिछला, पिछले
    results: नतीजा, परिणाम, असर, रिझल्ट, रिज़ल्ट
    trust: भरोसा, विश्वास, यक़ीन
    award: पुरस्कार, इनाम
    vacancy: नौकरी, भर्ती, naukri, व्हेकन्सी
    lose their job: कर्मचारियों की नौकरी, लोगों की नौकरी, स्टाफ़ की नौकरी
    brochure: ब्रोशर
    process: प्रक्रिया, तरीक़ा, काम का तरीक़ा, प्रोसेस
    steps: क़दम
    project: परियोजना, प्रोजेक्ट
    terms: शर्त, शर्तें, नियम
    policy: नीति, पॉलिसी
    law: क़ानून

    # Trust and support
    safe: सुरक्षित, महफ़ूज़, surakshit, सेफ
    security: सुरक्षा
    privacy: गोपनीयता, निजता, प्रायव्हसी, प्राइवेसी
    confidential: गोपनीय, गुप्त
    private: निजी, प्रायव्हेट, प्राइवेट
    personal: व्यक्तिगत
    steal: चोरी, चुराना
    leak: लीक
    data: डेटा, डाटा
    information: जानकारी, विवरण, jankari
    tell me more: और जानकारी, ज़्यादा जानकारी, और बताइए, विस्तार
    tell: बताइए, बताओ, बताएँ, बताना, बता, batao, bataiye
    more: ज़्यादा, अधिक, zyada, jyada
    reduce: कम, घटाना
    increase: बढ़ाना, बढ़ना, बढ़ेगी
    keep: रखना, रखते, रख
    delete: हटाना, मिटाना, हटवाना, डिलीट
    sell: बेचना, बेचते
    cookies: कुकी, कुकीज
    code: कोड
    mistake: ग़लती, भूल, galti
    wrong: ग़लत, galat
    accurate: सटीक
    responsible: ज़िम्मेदार, ज़िम्मेदारी
    not satisfied: पसंद नहीं, संतुष्ट नहीं
    liked: पसंद, संतुष्ट
    favourite: पसंदीदा
    problem: समस्या, दिक़्क़त, परेशानी, गड़बड़, प्रॉब्लेम, प्रॉब्लम
    help: मदद, सहायता, madad, हेल्प
    support: सपोर्ट
    maintenance: रखरखाव, देखभाल, एएमसी
    training: प्रशिक्षण, सिखाना, सिखाते, ट्रेनिंग
    learn: सीखना
    easy: आसान, सरल
    difficult: मुश्किल, कठिन
    technical: तकनीकी
    permission: अनुमति, इजाज़त
    approval: मंज़ूरी
    check: जाँच, चेक

    # What is built
    bot: बोट, बॉट
    chatbot: चॅटबॉट, चैटबॉट, चॅटबोट, चैटबोट, चाटबॉट
    chat: चॅट, चैट
    voice: आवाज़, व्हॉइस, व्हॉईस, वॉइस, वॉयस
    ai: कृत्रिम बुद्धिमत्ता, एआय, एआई, ए आय
    erp: ईआरपी, ई आर पी
    erpnext: ईआरपीनेक्स्ट, ईआरपी नेक्स्ट
    crm: सीआरएम, सी आर एम
    seo: एसईओ
    llm: एलएलएम
    hr: एचआर
    hrms: एचआरएमएस
    ocr: ओसीआर
    nlp: एनएलपी
    api: एपीआय, एपीआई
    nda: एनडीए
    sap: सॅप, एसएपी
    pdf: पीडीएफ
    tds: टीडीएस
    upi: यूपीआय, यूपीआई
    infotech: आयटी, आईटी
    chatgpt: चॅटजीपीटी, चैटजीपीटी, जीपीटी
    tally: टॅली, टैली, टेली, टाली
    excel: एक्सेल
    zoho: झोहो, ज़ोहो
    google: गुगल, गूगल
    whatsapp: व्हॉट्सॲप, व्हॉट्सअप, व्हाट्सएप, व्हाट्सऐप, व्हॉट्सऐप, वॉट्सऐप, व्हाट्सअप, वाट्सप, व्हॉटसप
    instagram: इन्स्टाग्राम, इंस्टा
    facebook: फेसबुक
    airtable: एअरटेबल, एयरटेबल
    website: वेबसाइट, वेबसाईट, साइट
    web: वेब
    app: ॲप, ऐप, अॅप, ॲप्स, ऐप्स
    software: सॉफ्टवेअर, सॉफ़्टवेयर
    system: प्रणाली, सिस्टीम, सिस्टम
    tool: औज़ार, टूल, टूल्स
    server: सर्व्हर, सर्वर
    cloud: क्लाउड
    computer: कंप्यूटर, कॉम्प्युटर
    agent: एजंट, एजेंट
    custom: कस्टम
    automation: स्वचालन, ऑटोमेशन
    automatically: अपने आप, स्वचालित, ऑटोमॅटिक, ऑटोमैटिक
    manually: हाथ से
    analysis: विश्लेषण, ॲनालिसिस, एनालिसिस
    forecast: पूर्वानुमान
    report: रिपोर्ट
    consulting: सलाह, परामर्श, सलाहकार
    build: बनाना, बनाते, बनवाना, बनवानी, बना, बनेगा, banate, banwana
    set up: लगाना, लगवाना, लगाने, लगवाने, lagwana
    setup: सेटअप, सेट अप
    implementation: लागू, कार्यान्वयन, इम्प्लिमेंटेशन
    work: काम, चलना, चलता, चलेगा, चलेगी, kaam, kam, chalta, chalega
    use: इस्तेमाल, उपयोग, प्रयोग, यूज़
    connect: जोड़ना, जुड़ना, जुड़, जोड़, कनेक्ट, लिंक
    migrate: लाना, ला, लाए, लाते, लाएँगे, लाने, lane, लाया, मायग्रेट, माइग्रेट, ट्रान्सफर, ट्रांसफ़र
    change: बदलना, बदलाव
    replace staff: कर्मचारियों की जगह, स्टाफ़ की जगह, लोगों की जगह, स्टाफ़ कम
    old: पुराना, पुराने
    existing: मौजूदा
    new: नया, नई, नए, naya
    small: छोटा, छोटे, लघु
    large: बड़ा, बड़ी, बड़े
    language: भाषा, ज़बान, bhasha, लँग्वेज, लैंग्वेज
    marathi: मराठी
    hindi: हिंदी
    english: अंग्रेज़ी, इंग्लिश
    gujarati: गुजराती
    understand: समझना, समझता
    answer: जवाब, उत्तर, jawab
    reply: रिप्लाय, रिप्लाई
    how soon will you reply: आप कितनी देर में जवाब, जवाब कब मिलेगा, जवाब कब तक, जवाब कितनी देर में, कितनी देर में जवाब, कितनी देर में रिप्लाई, रिप्लाई कितनी देर में, रिप्लाई कब, जवाब कितने समय में, जवाब कितने दिन में
    cannot answer: जवाब न दे, जवाब नहीं पता, जवाब न पता
    question: सवाल, प्रश्न
    ask: पूछना
    message: संदेश, मेसेज, मैसेज
    customer: ग्राहक, grahak, कस्टमर
    complaint: शिकायत
    enquiry: पूछताछ, एन्क्वायरी, इन्क्वायरी
    lead: लीड, लीड्स
    follow up: फॉलोअप, फॉलो अप
    reminder: याद, तक़ाज़ा
    dues: बकाया, उधारी, उधार, वसूली
    sales: बिक्री, सेल्स
    purchase: ख़रीद, ख़रीदारी
    order: ऑर्डर
    bill: रसीद, बिल, बिले, बिलं
    invoice: इनव्हॉइस, इनवॉइस
    eway: ईवे, ई वे
    e: ई
    entry: प्रविष्टि, एंट्री
    typing: टाइप, टायपिंग
    accounts: हिसाब, खाता, बहीखाता, लेखा, अकाउंट्स, अकाउंटिंग
    stock: माल, भंडार, स्टॉक
    raw material: कच्चा माल
    warehouse: गोदाम, गोडाऊन
    production: उत्पादन, प्रॉडक्शन
    quality: गुणवत्ता
    inspection: निरीक्षण
    machine: मशीन
    supplier: आपूर्तिकर्ता, सप्लायर, व्हेंडर
    negotiate: मोलभाव, मोल भाव
    staff: कर्मचारी, मज़दूर, स्टाफ
    payroll: वेतन, तनख़्वाह, पगार, पेरोल, सॅलरी, सैलरी
    attendance: हाज़िरी, उपस्थिति
    department: विभाग
    documents: दस्तावेज़, काग़ज़, काग़ज़ात
    handwritten: हस्तलिखित, हाथ से लिखा
    read: पढ़ना
    write: लिखना, लिख
    articles: लेख, ब्लॉग
    send: भेजना, भेजो
    show: दिखाना, दिखाओ
    see: देखना, दिखना
    search: खोज, ढूँढना
    manage: प्रबंधन, सँभालना
    page: पन्ना, पेज
    post: पोस्ट
    photo: तस्वीर, फोटो
    advertising: विज्ञापन, प्रचार
    festival: त्योहार, दिवाली
    features: सुविधा, ख़ूबी, विशेषता
    user: उपयोगकर्ता, युजर, यूज़र
    each: हर, प्रति, प्रत्येक
    media: मीडिया
    shift: शिफ्ट
    batch: बॅच, बैच
    file: फाइल
    form: फॉर्म
    copy: कॉपी
    case: केस
    source: सोर्स
    audit: ऑडिट
    set: सेट
    up: अप
    id: आयडी, आईडी
    way: वे
    lock: लॉक
    gas: गॅस, गैस
    auto: ऑटो
    online: ऑनलाइन
    follow: फॉलो
    track: ट्रॅक, ट्रैक
    manual: मॅन्युअल, मैनुअल
    schedule: शेड्युल, शेड्यूल
    backup: बॅकअप, बैकअप
    item: सामान, आयटम, आइटम
    migration: मायग्रेशन, माइग्रेशन
    material: मटेरियल, मटीरियल
    job work: जॉब वर्क, जॉबवर्क
    challan: चालान
    ticket: टिकट
    video: व्हिडिओ, वीडियो
    renewal: नवीनीकरण, रिन्यूअल
    lab: लॅब, लैब
    tour: टूर
    share: साझा, शेअर, शेयर
    figures: आँकड़े, आँकड़ा
    decision: फ़ैसला
    depends: निर्भर, तय
    hand over: सौंपना
    list: सूची
    name: नाम
    option: विकल्प
    part: हिस्सा
    many: कई
    summary: सारांश
    status: स्थिति
    conversation: बातचीत
    match: मिलान, मॅच, मैच
    rejected: ख़राब
    morning: सुबह
    evening: शाम
    monday: सोमवार
    date: तारीख़
    indian: भारतीय
    request: माँगना, मँगाना, अनुरोध
    consent: सहमति
    improve: सुधार
    repair: मरम्मत
    limit: सीमा
    real: असली
    simple: साधारण, सादा
    mission: मक़सद, उद्देश्य
    written: लिखित
    count: गिनना, गिनती
    house: घर, मकान
    car: गाड़ी
    recovered: निकल, निकलेगी
    forget: भूलना
    repeat: दोबारा
    ranking: रँकिंग, रैंकिंग
    my data: मेरी जानकारी, मेरी डिटेल
    our data: हमारी जानकारी
    best: सबसे अच्छा, सबसे बढ़िया
    extra charge: अलग पैसा, पैसा अलग, अलग ख़र्च, ख़र्च अलग, अलग चार्ज, चार्ज अलग, अलग से पैसा, पैसे अलग से, अलग से चार्ज, अलग से ख़र्च
    try: ट्राय, ट्राई
    what do you need from us: हमें आपको क्या, आपको हमसे क्या, हमसे आपको क्या, हमारी तरफ़ से क्या, हमें आपको क्या देना होगा
    find: पता चलना, पता लगाना
    contact number: contact no, phone no, mobile no
    rate card: रेट कार्ड
    module: मॉड्यूल, मोड्यूल
    device: डिव्हाइस, डिवाइस
    design: डिझाइन, डिज़ाइन
    campaign: अभियान, कॅम्पेन, कैंपेन
    delivery: डिलिव्हरी, डिलीवरी
    steel: स्टील
    light: लाईट
    note: नोट
    pay upfront: पूरा पैसा पहले, सारा पैसा पहले, पैसा पहले, पहले पैसे
    customise: ज़रूरत के हिसाब से बदलना, ज़रूरत के अनुसार बदलना, कस्टमाइज़
    what if your company shuts down: आपकी कंपनी बंद, आपकी कंपनी बंद पड़
    auto components manufacturing: ऑटो पार्ट, ऑटो पार्ट्स, गाड़ी के पुर्ज़े, auto parts
    raw: कच्चा
    shortage: क़िल्लत, माल की कमी, स्टॉक की कमी
    never: कभी नहीं, कभी मैच नहीं
    sell online: ऑनलाइन बिक्री, ऑनलाइन बेचते
    move from tally: टैली छोड़कर
    train ai: AI ट्रेनिंग, AI train
    visit you: आपसे मिलने, आपसे मिलना
    not technical: कंप्यूटर नहीं आता
    how far: कितनी दूर
    far: दूर
    support bot: सपोर्टबॉट
    licence fee: लाइसेंस फ़ीस, license fees, license fee
    job: जॉब
    how many languages: कितनी भाषाएँ
    how many posts: कितने पोस्ट
    how many users: कितने यूज़र
    how many questions: कितने सवाल, कितने मैसेज
    how many plans: कितने प्लान
    percent: प्रतिशत, फ़ीसदी
    top: टॉप
    top plan: सबसे बड़ा प्लान, सबसे महँगा प्लान

    # Trades
    business: व्यवसाय, कारोबार, धंधा, व्यापार, dhandha, बिझनेस, बिज़नेस
    industry: उद्योग, क्षेत्र
    shop: दुकान
    we run: हम चलाते, मैं चलाता
    run: चलाता, चलाते, चलाती
    factory: कारख़ाना, फॅक्टरी, फ़ैक्टरी, फैक्ट्री
    manufacturing: निर्माता, विनिर्माण, मॅन्युफॅक्चरिंग, मैन्युफ़ैक्चरिंग
    parts: पुर्ज़े
    hospital: अस्पताल, हॉस्पिटल
    clinic: दवाख़ाना, क्लिनिक
    doctor: डॉक्टर
    patient: मरीज़, रोगी, पेशंट
    healthcare: स्वास्थ्य
    pharma: दवा, दवाई, फार्मा
    school: विद्यालय, स्कूल
    college: कॉलेज
    education: शिक्षा, पढ़ाई
    coaching: क्लास, क्लासेस
    student: छात्र, विद्यार्थी
    admission: दाख़िला
    restaurant: ढाबा, भोजनालय, रेस्टॉरंट, रेस्टोरेंट, रेस्तराँ
    hotel: हॉटेल, होटल
    gym: जिम
    bank: बैंक
    credit society: सहकारी समिति
    loan: क़र्ज़, ऋण, लोन
    insurance: बीमा
    claim: दावा, क्लेम
    construction: निर्माण
    contractor: ठेकेदार
    real estate: जायदाद, रिअल इस्टेट, रियल एस्टेट
    travel: यात्रा, पर्यटन
    energy: ऊर्जा, बिजली
    solar: सौर
    oil: तेल
    chemical: रसायन
    sports: खेल
    telecom: दूरसंचार
    government: सरकार, सरकारी
    textile: कपड़ा
    transport: परिवहन, ढुलाई
    distributor: वितरक, वितरण
    wholesale: थोक
    trader: व्यापारी
    export: निर्यात
    import: आयात
    farming: खेती, किसान, कृषि
    dairy: दूध, डेअरी, डेयरी
    lawyer: वकील
    chartered accountant: सीए
    jeweller: सुनार, जौहरी, गहने
    kirana: किराना, परचून
    salon: सलून, सैलून, पार्लर
    ngo: एनजीओ

    # Small talk
    hello: नमस्ते, नमस्कार, प्रणाम, राम राम, सुप्रभात, namaste, हॅलो, हैलो, हेलो, हाय
    how are you: आप कैसे हैं, कैसे हो, आप कैसे हो, क्या हाल
    who are you: आप कौन हैं, तुम कौन हो
    are you a bot: आप बॉट हैं, आप बॉट हो, आप इंसान हैं, आप इंसान हो, आप रोबोट हो, इंसान हो या बॉट, बॉट हो या इंसान, इंसान या बॉट, बॉट या इंसान, इंसान है या बॉट, बॉट है या इंसान
    thanks: धन्यवाद, शुक्रिया, आभार, dhanyavad, shukriya, थँक्स, थैंक्स, थँक्यू, थैंक्यू
    ok: ठीक, ठीक है, theek, ओके
    bye: अलविदा, बाय

    # What the site is not about
    weather: मौसम, बारिश, तापमान, mausam
    recipe: विधि, बिरयानी, पनीर, सब्ज़ी, चाय, समोसा, रेसिपी
    joke: चुटकुला, जोक
    poem: कविता, शायरी
    song: गाना, गीत
    essay: निबंध
    movie: फ़िल्म, सिनेमा, पिक्चर
    horoscope: राशिफल, कुंडली
    who won: कौन जीता, किसने जीता
    won: जीता, जीती
    capital of: राजधानी
    prime minister: प्रधानमंत्री, मुख्यमंत्री
    news today: ख़बर, समाचार
    gold: सोना, सोने, चाँदी
    onion: प्याज़
    stock market: शेयर बाज़ार, शेयर मार्केट
    interest rate: ब्याज, ब्याज दर
    train ticket: रेल, ट्रेन, रेलवे
    flight: हवाई टिकट, फ्लाइट
    near me: नज़दीक, नज़दीकी, आसपास
    for rent: किराए
    symptom: बुख़ार, खाँसी, सिरदर्द, दर्द, बीमारी
    diet: वज़न कम

  # These follow their noun, or are joined to it. Those under "of" only tie two words together.
  postpositions:
    of: का, की, के, को, ने, ka, ki, ke, ko, k, ne
    for: लिए, लिये, वास्ते, हेतु, liye, lie
    in: में, मे, अंदर, me, mein, mai, main, men
    from: से, se
    on: पर, पे, par, pe, pr
    with: साथ, saath, sath, वाला, वाली, वाले, wala, wali, wale
    about: बारे, बारे में, bare, baare
    without: बग़ैर
    after: बाद, बाद में, baad, bad
    outside: बाहर, से बाहर
    instead of: बजाय
    until: तक, tak
    like: जैसा, जैसे, जैसी
    through: द्वारा, ज़रिए
    by: अनुसार, मुताबिक़

  endings: >-
    ा, ी, े, ों, ें, ो, एँ, एं, ओं, ियाँ, ियों, याँ, यों, ना, नी, ने, ता, ती, ते, या, ए, ई, िए, इए, ेगा, ेगी, ेंगे,
    एगा, एगी, एँगे, ोगे, ओगे, ूँ, ऊँ, ूँगा, कर, ्स, ज़, on, en, yan, yon

  ignore: >-
    करना, कर, करो, करें, करते, करता, करती, करके, करेगा, करेंगे, करोगे, करूँ, कीजिए, किया, किए, कराना, करवाना,
    karte, karta, karna, kar, karo, kare, kr, karate, होना, होता, होती, होते, होने, हुआ, हुई, हुए, hota, hoti,
    hote, hone, hua, देना, दे, दो, दें, देते, देता, देती, देंगे, देगा, दोगे, दीजिए, दिया, दिए, dete, de, do, dena,
    doge, लेना, ले, लो, लें, लूँ, लेते, लेता, लेंगे, लेगा, लिया, lete, le, lena, आना, आ, आता, आती, आते, आएगा, आएगी,
    आया, आए, आई, aayega, aata, ata, लगना, लगता, लगती, लगते, लगेगा, लगेगी, लगेंगे, लग, lagta, lagega, lagenge,
    पड़ेगा, पड़ेगी, पड़ता, पड़ेंगे, padega, बैठेगा, जाना, जा, जाता, जाती, जाते, जाएगा, जाएगी, जाएँगे, जाए, जाएँ,
    गया, गई, गए, रहना, रहा, रही, रहे, रहता, रहेगा, रहेगी, पाना, पाता, पाए, पाया, चुका, चुके, डालना, निकालना, raha,
    rahe, jata, gaya, ja, भी, ही, ना, जी, हाँ, लेकिन, मगर, क्योंकि, इसलिए, कि, जो, जिस, जिससे, जिसमें, जब, तब, अब,
    अभी, यहाँ, वहाँ, ऐसा, ऐसे, ऐसी, वैसे, इस, उस, इन, उन, उन्हें, बहुत, काफ़ी, थोड़ा, ज़रा, कृपया, प्लीज़, सर,
    मैडम, साहब, भाई, भैया, यार, अरे, आख़िर, सच, बिल्कुल, बार, हमेशा, उपलब्ध, प्रकार, चीज़, मौजूद, दी, ली, पड़े,
    रखिए, वग़ैरह, आदि, ख़ास, असल, सिवा, लगभग, क़रीब, तक़रीबन, आमतौर, ताकि, अक्सर, आम, तौर, जहाँ, वजह, सीधे, शायद,
    मतलब, पास, लेकर, तरफ़, वही, यही, कहना, लीजिए, बन, रह, bhi, hi, na, ji, bhai, yaar, is, us, the, tha, thi
