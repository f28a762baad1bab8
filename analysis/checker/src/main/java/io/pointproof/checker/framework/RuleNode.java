package io.pointproof.checker.framework;

import io.pointproof.checker.read.Member;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A part of a class file or of a resource, with the rows that each selector has for it. */
final class RuleNode {
    final String id;
    private final Map<String, List<List<Object>>> rows = new HashMap<>(4);

    @Nullable
    Member member;

    int access;

    /** Adds what a member's types decide. Of most members, only the annotations are ever asked for. */
    private @Nullable Runnable types;

    RuleNode(String id) {
        this.id = id;
    }

    RuleNode add(String selector, Object... rest) {
        rows.computeIfAbsent(selector, key -> new ArrayList<>(1)).add(List.of(rest));
        return this;
    }

    /** The rows of a selector, without this node in front. */
    List<List<Object>> rows(String selector) {
        Runnable pending = types;
        if (pending != null && !selector.equals("annotation")) {
            types = null;
            pending.run();
        }
        return rows.getOrDefault(selector, List.of());
    }

    @Override
    public String toString() {
        return id;
    }

    static RuleNode ofClass(byte[] file) {
        ClassNode parsed = new ClassNode();
        new ClassReader(file).accept(parsed, ClassReader.SKIP_DEBUG | ClassReader.SKIP_CODE);
        RuleNode owner = new RuleNode(parsed.name.replace('/', '.')).annotate(parsed.visibleAnnotations);
        RuleSignature.describe(parsed.signature, List.of(owner));
        parsed.innerClasses.stream()
                .filter(inner -> parsed.name.equals(inner.outerName))
                .forEach(inner -> owner.add("nested", inner.name.replace('/', '.')));
        parsed.fields.forEach(field -> {
            RuleNode node = owner.declare("field", new Member(parsed.name, field.name, field.desc), field.access);
            node.add("type", Type.getType(field.desc).getClassName())
                    .annotate(field.visibleAnnotations)
                    .annotate(field.visibleTypeAnnotations);
            node.types = () -> RuleSignature.describe(field.signature, List.of(node));
        });
        parsed.methods.stream()
                .filter(method -> !method.name.equals("<clinit>"))
                .forEach(method -> {
                    String sort = method.name.equals("<init>") ? "constructor" : "method";
                    RuleNode node =
                            owner.declare(sort, new Member(parsed.name, method.name, method.desc), method.access);
                    node.annotate(method.visibleAnnotations).annotate(method.visibleTypeAnnotations);
                    node.types = () -> node.describe(method);
                });
        return owner;
    }

    private RuleNode declare(String sort, Member declared, int flags) {
        RuleNode node = new RuleNode(declared.toString()).add("owner", id).add("name", declared.name());
        node.member = declared;
        node.access = flags;
        add(sort, node);
        return node;
    }

    private void describe(MethodNode method) {
        Type[] parameters = Type.getArgumentTypes(method.desc);
        add("arity", String.valueOf(parameters.length))
                .add("type", Type.getReturnType(method.desc).getClassName());
        List<RuleNode> typed = new ArrayList<>();
        int annotable =
                method.visibleAnnotableParameterCount > 0 ? method.visibleAnnotableParameterCount : parameters.length;
        for (Type type : parameters) {
            int index = typed.size();
            RuleNode parameter = new RuleNode(id + '#' + index)
                    .add("type", type.getClassName())
                    .add("owner", this)
                    .add("index", String.valueOf(index));
            int counted = index + annotable - parameters.length;
            if (method.visibleParameterAnnotations != null && counted >= 0 && annotable <= parameters.length) {
                parameter.annotate(method.visibleParameterAnnotations[counted]);
            }
            add("parameter", parameter);
            typed.add(parameter);
        }
        typed.add(this);
        RuleSignature.describe(method.signature, typed);
    }

    private RuleNode annotate(@Nullable List<? extends AnnotationNode> annotations) {
        if (annotations != null) {
            annotations.forEach(annotation -> add("annotation", annotation(annotation)));
        }
        return this;
    }

    private RuleNode annotation(AnnotationNode parsed) {
        String type = Type.getType(parsed.desc).getClassName();
        RuleNode node = new RuleNode(id + '@' + type).add("type", type);
        for (int i = 0; parsed.values != null && i < parsed.values.size(); i += 2) {
            node.element(parsed.values.get(i), parsed.values.get(i + 1));
        }
        return node;
    }

    private void element(Object name, Object value) {
        if (value instanceof Collection<?> array) {
            array.forEach(item -> element(name, item));
        } else if (value instanceof AnnotationNode inner) {
            add("value", name, annotation(inner));
        } else if (value instanceof Type type) {
            add("value", name, type.getClassName());
        } else {
            add("value", name, value instanceof String[] constant ? constant[1] : value.toString());
        }
    }

    /** Adds a resource's elements, as far as it is well formed. */
    void readXml(byte[] file) {
        List<RuleNode> path = new ArrayList<>(List.of(this));
        Map<RuleNode, StringBuilder> content = new HashMap<>();
        DefaultHandler handler = new DefaultHandler() {
            @Override
            public void startElement(String space, String local, String tag, Attributes attributes) {
                RuleNode parent = path.get(path.size() - 1);
                RuleNode element = new RuleNode(id + '#' + rows("element").size()).add("owner", parent);
                element.add("name", tag.replaceFirst("^[^:]*:", ""));
                for (int at = 0; at < attributes.getLength(); at++) {
                    element.add(
                            "value",
                            attributes.getQName(at),
                            attributes.getValue(at).strip());
                }
                add("element", element);
                parent.add("child", element);
                path.add(element);
            }

            @Override
            public void endElement(String space, String local, String tag) {
                RuleNode closed = path.remove(path.size() - 1);
                closed.add("text", Objects.toString(content.remove(closed), "").strip());
            }

            @Override
            public void characters(char[] text, int offset, int count) {
                content.computeIfAbsent(path.get(path.size() - 1), node -> new StringBuilder())
                        .append(text, offset, count);
            }

            @Override
            public InputSource resolveEntity(String name, String address) {
                return new InputSource(new StringReader(""));
            }
        };
        try {
            SAXParserFactory.newDefaultInstance().newSAXParser().parse(new ByteArrayInputStream(file), handler);
        } catch (ParserConfigurationException | SAXException | IOException e) {
            add("is", "malformed");
        }
    }
}
